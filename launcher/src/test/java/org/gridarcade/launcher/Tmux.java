package org.gridarcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A real pseudo-terminal of 80 by 24, in a tmux server of its own. */
final class Tmux implements AutoCloseable {
    /** Runs the game where it can write to no folder unnoticed, and reports what it left behind. */
    private static final String SCRIPT = """
            unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS NO_COLOR
            export TERM=xterm-256color LC_ALL=C.UTF-8
            game() {
                HOME=$PWD/home sh -c 'echo $$ >pid; exec "$@"' - "$JAVA" -XX:TieredStopAtLevel=1 \\
                    -Djava.io.tmpdir=home -Duser.home=home -jar "$JAR" 2048 --seed 1 "$@" 2>errors
            }
            trap : INT
            before=$(stty -g)
            %s
            status=$?
            [ "$(stty -g)" = "$before" ] && echo "exit $status, modes restored" || echo "exit $status, modes changed"
            read -r line
            """;

    private final Path folder;

    /** Starts a shell command, in which {@code game} stands for {@code arcade 2048 --seed 1}. */
    Tmux(Path folder, String command) throws Exception {
        this.folder = folder;
        Files.createDirectory(folder.resolve("home"));
        Files.writeString(folder.resolve("play.sh"), SCRIPT.formatted(command));
        try {
            run("new-session", "-d", "-x", "80", "-y", "24", "sh play.sh");
        } catch (IOException notInstalled) {
            abort("needs tmux for a pseudo-terminal");
        }
    }

    String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-S", "socket", "-f", "/dev/null"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        builder.environment().put("JAR", System.getProperty("arcade.jar"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Presses keys, named as tmux names them and parted by spaces. */
    void press(String keys) throws Exception {
        run(("send-keys " + keys).split(" "));
    }

    String screen() throws Exception {
        return run("capture-pane", "-p");
    }

    void awaitText(String... texts) {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(screen()).contains(texts));
    }

    String modes() throws Exception {
        return run("display-message", "-p", "alternate #{alternate_on} cursor #{cursor_flag} wrap #{wrap_flag}")
                .strip();
    }

    ProcessHandle game() throws IOException {
        return ProcessHandle.of(
                        Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
                .orElseThrow();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        run("kill-server");
    }
}
