package org.gridarcade.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java process that a benchmark starts, which names its port in its first line and is ended on closing. */
final class ChildProcess implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("port (\\d+)");

    static final Path BUILT_JAR = Path.of("launcher/target/arcade.jar");

    private final Process process;
    private final InetSocketAddress address;

    private ChildProcess(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(tool("java")));
        command.addAll(arguments);
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process.toHandle()::destroy));
        BufferedReader output = process.inputReader(UTF_8);
        Matcher port = PORT.matcher(String.valueOf(output.readLine()));
        if (!port.find()) {
            throw new IOException("it did not start: " + command);
        }
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(port.group(1)));
        Thread drain = new Thread(() -> output.lines().forEach(line -> {}));
        drain.setDaemon(true);
        drain.start();
    }

    /** The real server, from the jar in the working directory's build. */
    static ChildProcess server(String heap, Path leaderboard, String options) throws IOException {
        return server(BUILT_JAR, heap, leaderboard, options);
    }

    static ChildProcess server(Path jar, String heap, Path leaderboard, String options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-Xmx" + heap, "-jar", jar.toString()));
        arguments.addAll(
                List.of("cycles", "server", "--port", "0", "--no-web", "--leaderboard", leaderboard.toString()));
        arguments.addAll(List.of(options.split(" ")));
        return new ChildProcess(arguments);
    }

    static ChildProcess of(Class<?> main, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        arguments.addAll(List.of(options));
        return new ChildProcess(arguments);
    }

    static Path scratchFile() throws IOException {
        Path file = Files.createTempFile("leaderboard", ".txt");
        file.toFile().deleteOnExit();
        return file;
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    InetSocketAddress address() {
        return address;
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** The heap that is in use after a full collection, which this forces. */
    double liveMegabytes() {
        ProcessBuilder histogram =
                new ProcessBuilder(tool("jcmd"), String.valueOf(process.pid()), "GC.class_histogram");
        try (BufferedReader output = histogram.start().inputReader(UTF_8)) {
            String total = output.lines()
                    .filter(line -> line.startsWith("Total"))
                    .findFirst()
                    .orElseThrow();
            return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)) / 1e6;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().join();
    }
}
