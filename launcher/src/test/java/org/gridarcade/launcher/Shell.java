package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a shell script printed and returned. It finds this JDK in {@code $JAVA_HOME} and the jar in {@code $JAR}. */
record Shell(int exitCode, String out, String err) {
    /** The script is passed as a UTF-8 file, so that its accents do not depend on the locale of the test run. */
    static Shell run(Path folder, String script) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs a POSIX shell");
        Path file = Files.writeString(folder.resolve("test.sh"), script);
        Path out = folder.resolve("test.out");
        Path err = folder.resolve("test.err");
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", file.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAR", System.getProperty("arcade.jar"));
        builder.environment().keySet().removeIf(name -> name.matches("JAVA_TOOL_OPTIONS|(JDK)?_JAVA_OPTIONS"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(60, TimeUnit.SECONDS))
                    .as("the script ends")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
