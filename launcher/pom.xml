<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
    <modelVersion>4.0.0</modelVersion>

    <parent>
        <groupId>org.gridarcade</groupId>
        <artifactId>grid-arcade</artifactId>
        <version>1.0.0</version>
    </parent>

    <artifactId>launcher</artifactId>
    <name>Grid Arcade launcher</name>

    <dependencies>
        <dependency>
            <groupId>org.gridarcade</groupId>
            <artifactId>gt2048</artifactId>
            <version>${project.version}</version>
        </dependency>
        <dependency>
            <groupId>org.gridarcade</groupId>
            <artifactId>light-cycles</artifactId>
            <version>${project.version}</version>
        </dependency>
        <dependency>
            <groupId>info.picocli</groupId>
            <artifactId>picocli</artifactId>
            <version>4.7.7</version>
        </dependency>
        <dependency>
            <groupId>com.tngtech.archunit</groupId>
            <artifactId>archunit</artifactId>
            <version>1.5.1</version>
            <scope>test</scope>
        </dependency>
    </dependencies>
</project>
