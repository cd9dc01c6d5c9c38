package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** A network namespace of its own, in which programs run and each window has a virtual screen to itself. */
final class Desktops implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final List<String> TOOLS = List.of("unshare", "nsenter", "ip", "bash", "Xvfb", "xdotool");
    private static final String PATH = String.join(File.pathSeparator, System.getenv("PATH"), "/usr/sbin", "/sbin");

    private final Path folder;
    private final List<Program> programs = new ArrayList<>();
    private final long namespace;

    /** A process, and the files that its output goes to. */
    record Program(Process process, Path out, Path err) {
        /** The whole lines that it has printed so far. */
        List<String> lines() throws IOException {
            String text = new String(Files.readAllBytes(out), UTF_8);
            return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        }

        String awaitLine(String pattern) {
            return await("a line like " + pattern)
                    .atMost(PATIENCE)
                    .until(this::lines, lines -> lines.stream().anyMatch(line -> line.matches(pattern)))
                    .stream()
                    .filter(line -> line.matches(pattern))
                    .findFirst()
                    .orElseThrow();
        }

        void type(String line) throws IOException {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        }

        int awaitExit() {
            await().pollInterval(Duration.ofMillis(10)).atMost(PATIENCE).until(() -> !process.isAlive());
            return process.exitValue();
        }
    }

    /** The real jar's client, alone on its screen. */
    final class Window {
        private final String display;
        private final Program program;

        private Window(String display, Program program) {
            this.display = display;
            this.program = program;
        }

        void awaitTitle(String ending) {
            await("a window titled " + ending).atMost(PATIENCE).until(() -> hasTitle(ending));
        }

        boolean hasTitle(String ending) throws IOException {
            return xdotool("search", "--onlyvisible", "--name", "Light Cycles", "getwindowname").lines().stream()
                    .anyMatch(title -> title.endsWith(ending));
        }

        void press(String... keys) throws IOException {
            assertThat(xdotool(Stream.concat(Stream.of("key"), Stream.of(keys)).toArray(String[]::new))
                            .awaitExit())
                    .isZero();
        }

        void click(int x, int y) throws IOException {
            assertThat(xdotool("mousemove", "" + x, "" + y, "click", "1").awaitExit())
                    .isZero();
        }

        void closeInput() throws IOException {
            program.process().getOutputStream().close();
        }

        String errors() throws IOException {
            return Files.readString(program.err());
        }

        private Program xdotool(String... arguments) throws IOException {
            Program xdotool = run(List.of("env", "DISPLAY=" + display, "xdotool"), arguments);
            xdotool.awaitExit();
            return xdotool;
        }
    }

    /** Skips the test where this cannot be done. */
    Desktops(Path folder) throws IOException {
        this.folder = folder;
        assumeTrue(OS.LINUX.isCurrentOs(), "needs Linux, for its network namespaces");
        for (String tool : TOOLS) {
            assumeTrue(
                    Stream.of(PATH.split(File.pathSeparator)).anyMatch(bin -> Files.isExecutable(Path.of(bin, tool))),
                    "needs " + tool);
        }
        assumeTrue(
                Files.exists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so")),
                "needs a Java that is not headless");
        Program holder = start(List.of("unshare", "-rn", "sh", "-c", "ip link set lo up && echo up && exec cat"));
        await().atMost(PATIENCE)
                .until(() -> !holder.process().isAlive() || holder.lines().contains("up"));
        assumeTrue(holder.process().isAlive(), "needs a network namespace: " + Files.readString(holder.err()));
        namespace = holder.process().pid();
    }

    Program arcade(String... arguments) throws IOException {
        return run(java(), arguments);
    }

    Window window(String... arguments) throws IOException {
        // With no socket file, the screen exists only in the namespace, and cannot displace a real one of its number.
        Program screen =
                run(List.of("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-noreset", "-screen", "0", "800x600x24"));
        String display = ":" + screen.awaitLine("\\d+");
        List<String> command = new ArrayList<>(List.of("env", "DISPLAY=" + display));
        command.addAll(java());
        return new Window(display, run(command, arguments));
    }

    private List<String> java() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Duser.home=" + folder,
                "-jar",
                System.getProperty("arcade.jar"));
    }

    /** Starts a program inside the namespace. */
    Program run(List<String> command, String... arguments) throws IOException {
        List<String> line =
                new ArrayList<>(List.of("nsenter", "-t", "" + namespace, "-U", "-n", "--preserve-credentials"));
        line.addAll(command);
        line.addAll(List.of(arguments));
        return start(line);
    }

    private synchronized Program start(List<String> command) throws IOException {
        Path out = folder.resolve(programs.size() + ".out");
        Path err = folder.resolve(programs.size() + ".err");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(WAYLAND_)?DISPLAY|JAVA_TOOL_OPTIONS|(JDK)?_JAVA_OPTIONS"));
        builder.environment().putAll(Map.of("PATH", PATH, "XDG_DATA_HOME", folder.toString()));
        programs.add(new Program(builder.start(), out, err));
        return programs.get(programs.size() - 1);
    }

    @Override
    public synchronized void close() {
        programs.forEach(program -> program.process().destroyForcibly());
        programs.forEach(program -> program.process().onExit().join());
    }
}
