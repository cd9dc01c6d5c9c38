package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.input.NullReader;
import org.apache.commons.io.input.SequenceReader;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.launcher.cycles.RunningServer.ServerConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerConsoleTest {
    @TempDir
    Path folder;

    private final List<String> out = new CopyOnWriteArrayList<>();

    private boolean type(String lines) throws IOException {
        return type(new StringReader(lines));
    }

    private boolean type(Reader input) throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "Bo:5\nAda:70\n");
        NetworkSettings network = new NetworkSettings(0, false, Optional.empty(), Optional.empty(), Optional.empty());
        try (RunningServer hosted = RunningServer.start(
                new ServerConfig(
                        new MainRoomPlayers(0, 0, Level.EASY),
                        Schedule.STANDARD,
                        network,
                        board,
                        1,
                        Optional.empty(),
                        Map.of(),
                        OptionalInt.empty()),
                out::add)) {
            return new ServerConsole(hosted, text -> out.addAll(text.lines().toList())).run(input);
        }
    }

    @Test
    void itAsksForTheNumberOfPlayersUntilItHasOne() throws IOException {
        assertThat(type("2\n 4 \nstatus\nQUIT\n")).isTrue();

        assertThat(out)
                .containsExactly(
                        ServerConsole.QUESTION,
                        "Cannot do that: a game has 3 to 10 players.",
                        ServerConsole.QUESTION,
                        "Games are for 4 players.",
                        "WAITING, 0 of 4 seats taken",
                        "Rules: classic; hold: off; lock: off");
    }

    @Test
    void botsTakeSeatsAndCanBeSentAway() throws IOException {
        type("bots 4\n3\n5\nbots 2 hard\nstatus\nbots 0\nstatus\n");

        assertThat(String.join("\n", out))
                .containsSubsequence(
                        "3 seats take 0 to 3 bots",
                        "WAITING, 0 of 5",
                        "Bots for the free seats: 2, hard",
                        "each game: 0")
                .endsWith("seats taken\nRules: classic; hold: off; lock: off");
    }

    @Test
    void aBinaryFileInPlaceOfTheInputIsNotObeyed() throws IOException {
        assertThat(type("\0\1\nquit\n")).isFalse();
    }

    @Test
    void mistakesAreExplainedAndTheEndOfInputIsNotQuit() throws IOException {
        assertThat(type("players 3\nplayers many\nkick Zed\ndance\nleaderboard\n"))
                .isFalse();

        assertThat(out)
                .containsSubsequence(
                        "Cannot do that: that command takes a number.",
                        "Cannot do that: nobody called Zed is in this game.",
                        "Unknown command. " + ServerConsole.HINT,
                        " 1. Ada                   70",
                        " 2. Bo                     5");
    }

    @Test
    @Tag("slow")
    void aLineOfAGigabyteIsRefusedAndTheNextIsExecuted() throws IOException {
        Reader gigabyte = new NullReader(1L << 30) {
            @Override
            protected int processChar() {
                return 'x';
            }

            @Override
            protected void processChars(char[] chars, int offset, int length) {
                Arrays.fill(chars, offset, offset + length, 'x');
            }
        };

        assertThat(type(new SequenceReader(new StringReader("3\n"), gigabyte, new StringReader("quit\nstatus\n"))))
                .isFalse();

        assertThat(out)
                .containsSequence(
                        "Cannot do that: a command has at most 1024 characters.", "WAITING, 0 of 3 seats taken");
    }

    @Test
    void botsKeepTheServersLevelUntilAnotherIsNamed() throws IOException {
        type("5\nbots 3\nbots 1 hard\nbots 2\n");

        assertThat(out).containsSubsequence("Bots in each game: 3, easy.", "Bots in each game: 2, hard.");
    }
}
