package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class FullScreenIT {
    @TempDir
    private Path folder;

    @Test
    void aWholeGameIsPlayedAndReviewedWithSingleKeysAndNoFileIsWritten() throws Exception {
        try (Tmux terminal = new Tmux(folder, "game")) {
            terminal.awaitText("What is your username?");
            terminal.press("Ada Enter " + "Up a j Right ".repeat(100));
            terminal.awaitText("Game over", "A new best: 286!");
            terminal.press("v");
            terminal.awaitText("Chance of 2048", "lesson 1 of");
            terminal.press("Escape");
            terminal.awaitText("Game over");
            terminal.press("r i y");
            terminal.awaitText("chance of 2048", "practice");
            assertThat(folder.resolve("home")).isEmptyDirectory();

            terminal.press("q y");

            assertRestored(terminal, "Best scores\nAda  286\nexit 0");
        }
    }

    @Test
    void theScreenFollowsTheWindowAndCtrlCRestoresTheTerminal() throws Exception {
        try (Tmux terminal = new Tmux(folder, "LC_ALL=C game --user Ada")) {
            terminal.awaitText("SUM", "<^v> move");
            terminal.run("resize-window", "-x", "40", "-y", "10");
            terminal.awaitText("Window too small: it is 40x10");
            terminal.run("resize-window", "-x", "60", "-y", "16");
            terminal.awaitText("SUM         6", "q quit");

            terminal.press("C-c");

            assertRestored(terminal, "Best scores\nAda  0\nexit 0");
        }
    }

    @Test
    void theCodeOfAGameInProgressStaysOnTheTerminal() throws Exception {
        try (Tmux terminal = new Tmux(folder, "game --user Ada")) {
            terminal.awaitText("SUM");
            terminal.press("Left C-c");

            terminal.awaitText("Game code: 100L401111400V04gWDvL", "exit 0, modes restored");
            assertThat(folder.resolve("home")).isEmptyDirectory();
        }
    }

    @Test
    void aPasteIsIgnored() throws Exception {
        try (Tmux terminal = new Tmux(folder, "game --user Ada")) {
            terminal.awaitText("SUM");
            terminal.run("set-buffer", "hello world, qy");
            terminal.run("paste-buffer", "-p");
            terminal.run("resize-window", "-x", "40", "-y", "30");
            terminal.press("z");

            terminal.awaitText("Move with the arrow keys.", "MOVES       0");
        }
    }

    @Test
    void sigtermRestoresTheTerminal() throws Exception {
        try (Tmux terminal = new Tmux(folder, "game --user Ada")) {
            terminal.awaitText("SUM");
            assertThat(terminal.modes()).isEqualTo("alternate 1 cursor 0 wrap 0");

            terminal.game().destroy();

            assertRestored(terminal, "exit 143");
        }
    }

    @Test
    void ctrlZHandsTheTerminalToTheShellUntilTheGameGoesOn() throws Exception {
        String command = "set -m; game --user Ada; [ \"$(stty -g)\" = \"$before\" ] && echo stopped; read -r _; fg";
        try (Tmux terminal = new Tmux(folder, command)) {
            terminal.awaitText("SUM");
            terminal.press("C-z");
            terminal.awaitText("stopped");
            assertThat(terminal.modes()).isEqualTo("alternate 0 cursor 1 wrap 1");

            terminal.press("Enter");
            terminal.awaitText("SUM");
            terminal.press("q");
            terminal.awaitText("Quit?");
            terminal.press("y");
            terminal.awaitText("exit 0, modes restored");
        }
    }

    @Test
    void aTerminalThatThisComputerHasNeverHeardOfIsPlayedInWithoutComplaint() throws Exception {
        try (Tmux terminal = new Tmux(folder, "TERM=brand-new game --user Ada")) {
            terminal.awaitText("SUM");
            terminal.press("C-c");
            assertRestored(terminal, "Best scores\nAda  0\nexit 0");
        }
    }

    @Test
    void aSolverWithTooLittleMemorySaysSo() throws Exception {
        String forPoints = "16384" + ",0".repeat(15);
        try (Tmux terminal = new Tmux(folder, "JDK_JAVA_OPTIONS=-Xmx48m game --user Ada --board " + forPoints)) {
            terminal.awaitText("SUM");
            terminal.press("i");
            terminal.awaitText("Sorry, the solver needs more");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"game --plain", "TERM=dumb game", "game | cat", "echo | game"})
    void plainModeIsUsedWhenAskedForOrWithoutAFitTerminal(String command) throws Exception {
        try (Tmux terminal = new Tmux(folder, command)) {
            terminal.awaitText("Press Enter after each command.");

            assertThat(terminal.modes()).isEqualTo("alternate 0 cursor 1 wrap 1");
            assertThat(folder.resolve("errors")).isEmptyFile();
            assertThat(folder.resolve("home")).isEmptyDirectory();
        }
    }

    private void assertRestored(Tmux terminal, String lastOutput) throws Exception {
        terminal.awaitText(", modes ");
        assertThat(terminal.screen().strip()).isEqualTo(lastOutput + ", modes restored");
        assertThat(terminal.modes()).isEqualTo("alternate 0 cursor 1 wrap 1");
        assertThat(folder.resolve("errors")).isEmptyFile();
    }
}
