<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
    <modelVersion>4.0.0</modelVersion>

    <parent>
        <groupId>org.gridarcade</groupId>
        <artifactId>grid-arcade</artifactId>
        <version>1.0.0</version>
    </parent>

    <artifactId>gt2048</artifactId>
    <name>GT 2048</name>

    <dependencies>
        <dependency>
            <groupId>org.jline</groupId>
            <artifactId>jline-terminal</artifactId>
            <version>4.7.0</version>
        </dependency>
        <!-- Used on Windows only; elsewhere JLine drives the terminal through stty. -->
        <dependency>
            <groupId>org.jline</groupId>
            <artifactId>jline-terminal-jni</artifactId>
            <version>4.7.0</version>
            <scope>runtime</scope>
        </dependency>
    </dependencies>
</project>
