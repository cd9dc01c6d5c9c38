package org.gridarcade.cycles.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.ParserFuzzTest;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.store.ReplayFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path folder;

    /** A game of random commands, with a kick in it. */
    private static TestServer play(long seed) {
        return play(seed, RuleSet.CLASSIC);
    }

    private static TestServer play(long seed, RuleSet rules) {
        Random random = new Random(seed);
        TestServer test = new TestServer(new Schedule(0, new Timing(5, 400, rules), 10), seed);
        test.server.setPlayers(5);
        test.seat("R0", "R1", "R2", "R3", "Zoë");
        for (int frame = 0; test.replays.isEmpty(); frame++) {
            for (int i = frame < 6 ? 12 : random.nextInt(2); i > 0; i--) {
                Command command = Command.values()[random.nextInt(6)];
                test.ask(new Request.Steer(Name.of("R" + random.nextInt(4)), command, OptionalInt.empty()).text());
            }
            if (frame == 20) {
                test.kick("Zoë");
            }
            test.tick(1);
        }
        return test;
    }

    private Replay read(String text) throws IOException {
        return ReplayFile.read(Files.writeString(folder.resolve("game.replay"), text));
    }

    private static String text(long seed) {
        return String.join("\n", play(seed).replays.get(0).lines()) + "\n";
    }

    @Test
    void aSavedGameIsReproducedExactly() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            TestServer test = play(seed);
            Replay replay = ReplayFile.read(ReplayFile.save(test.replays.get(0), folder, "game"));

            Outcome shown = new Playback(replay).at(1e9).game().outcome().orElseThrow();
            assertThat(test.log).contains(shown.summary());
        }
        assertThat(folder.toFile().list()).hasSize(40);
    }

    @Test
    void aFolderThatWasRemovedIsMadeAgain() throws IOException {
        Path games = folder.resolve("games");
        try (ReplayFolder replays = new ReplayFolder(games, line -> {})) {
            Files.delete(games);
            replays.accept(play(1).replays.get(0));
        }

        assertThat(games).isDirectoryContaining("glob:**.replay");
    }

    @Test
    void aVersionOneFileKeepsPlaying() throws IOException {
        Replay replay = read("""
                LIGHT CYCLES REPLAY 1
                START 2 20 Ada,#FF0000,172,637,E,0,on Bo,#0000FF,808,874,N,0,on Cy,#00FF00,661,412,N,0,on
                FRAME 2 0,173,637,E,1,on 1,808,873,N,1,on 2,661,411,N,1,on
                FRAME 5 0,177,637,E,2,on
                FRAME 19
                OVER Ada 33 20 d6f2fec2
                """);

        assertThat(new Playback(replay).at(10.5).figures().get(0).x()).isEqualTo(188);
    }

    @Test
    void aRushGameIsReproducedByTheFiguresInItsFile() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            TestServer test = play(seed, new RuleSet("rush", 1, 15, 3, 5, 30, 60));
            List<String> lines = test.replays.get(0).lines();
            Replay replay = read(String.join("\n", lines));

            assertThat(lines).startsWith("LIGHT CYCLES REPLAY 2", "RULES rush 1 15 3 5 30 60");
            assertThat(test.log)
                    .contains(new Playback(replay)
                            .at(1e9)
                            .game()
                            .outcome()
                            .orElseThrow()
                            .summary());
        }
    }

    @Test
    void aForfeitsReasonIsKeptAsPlainText() throws IOException {
        List<String> lines = play(1).replays
                .get(0)
                .withForfeits(Map.of(4, "printed \"a\n\033\uD83D\""))
                .lines();
        String text = String.join("\n", lines);

        assertThat(lines).startsWith("LIGHT CYCLES REPLAY 3", "FORFEIT 4 printed \"a???\"");
        assertThat(read(text.replace('?', '\033')).forfeits())
                .isEqualTo(Map.of(4, "Zoë forfeits: it printed \"a???\""));
        assertThatThrownBy(() -> read(text.replace("FORFEIT 4", "FORFEIT 5")))
                .hasMessageContaining("line 3: a FORFEIT");
    }

    @Test
    void aClassicGameIsSavedAsVersionOne() {
        assertThat(text(1)).startsWith("LIGHT CYCLES REPLAY 1\nSTART ");
    }

    @Test
    void seekingBackShowsTheSameAsPlayingForward() {
        Replay replay = play(1).replays.get(0);
        Playback playback = new Playback(replay);
        playback.at(replay.lastFrame());

        Scene sought = playback.at(17);
        Scene played = new Playback(replay).at(17);
        assertThat(sought.figures()).hasSize(played.game().riding().size()).isEqualTo(played.figures());
        assertThat(sought.game().walls().digest())
                .isEqualTo(played.game().walls().digest());
    }

    @Test
    void aFileCutOffAnywherePlaysAsFarAsItGoes() throws IOException {
        String whole = text(2);
        int reached = 0;
        for (int length = whole.indexOf("FRAME"); length < whole.length() - 1; length += 3) {
            Replay replay = read(whole.substring(0, length));

            assertThat(replay.outcome()).isEmpty();
            assertThat(new Playback(replay).at(1e9).game().frame())
                    .isEqualTo(replay.lastFrame())
                    .isGreaterThanOrEqualTo(reached);
            reached = replay.lastFrame();
        }
        assertThat(reached)
                .isEqualTo(read(whole.strip()).outcome().orElseThrow().frames() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REPLAY 1        | REPLAY 3       | line 2: expected TEAMS
            REPLAY 1        | REPLAY 4       | line 1: this replay is of a later version
            REPLAY 1        | REPLAY 2       | line 2: expected RULES
            LIGHT           | DARK           | line 1: this is not a replay
            START           | STOP           | line 2: expected START
            FRAME 2 .*      | gibberish      | line 4: expected a later FRAME
            FRAME 2         | FRAME 1        | line 4: expected a later FRAME
            FRAME 2         | FRAME 9999999  | line 4: a replay has at most
            (FRAME 2 \\d),\\d+ | $1,7        | line 4: the rules give another game
            """)
    void aDamagedFileNamesTheLine(String pattern, String damage, String message) {
        assertThatThrownBy(() -> read(text(3).replaceFirst(pattern, damage))).hasMessageContaining(message);
    }

    @Test
    void aGameJoinedHalfWayIsNotRecorded() {
        List<Replay> replays = new ArrayList<>();
        Recorder recorder = new Recorder(replays::add);
        ParserFuzzTest.FEED.forEach(line -> recorder.accept(Notice.parse(line).orElseThrow()));

        assertThat(replays).isEmpty();
    }
}
