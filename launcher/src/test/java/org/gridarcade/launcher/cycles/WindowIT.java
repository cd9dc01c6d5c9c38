package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.store.ReplayFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar as a server and three windows, steered by real key presses. */
@Tag("slow")
class WindowIT {
    @TempDir
    Path folder;

    private Desktops.Program spectator;

    @Test
    void threeWindowsPlayToAWinnerWhoseScoreOutlivesTheServer() throws IOException {
        // Ada must still be riding by the time that a slow computer has steered the others.
        Files.writeString(Files.createDirectory(folder.resolve("grid-arcade")).resolve("window.txt"), "cruise=1\n");
        try (Desktops desktops = new Desktops(folder)) {
            Desktops.Program server = desktops.arcade(
                    "cycles", "server", "--players", "3", "--seed", "1", "--countdown", "1", "--launch-after", "0");
            server.awaitLine("waiting for 3 players");
            spectator = desktops.run(
                    List.of("bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/24060; echo HELLO 1 >&3; exec cat <&3"));
            Desktops.Window ada = desktops.window("cycles", "client", "localhost", "--name", "Ada", "--classic");
            Desktops.Window bo = desktops.window("cycles", "client", "localhost", "--name", "Bo", "--fps", "60");
            Desktops.Window cy = desktops.window("cycles", "client", "localhost", "--name", "Cy");
            server.awaitLine("game started.*");
            List.of(ada, bo, cy).forEach(window -> window.awaitTitle("Riding"));

            rideInCirclesUntilOut(bo, "Bo", "Up", "Right", "Down", "Left");
            setOffAndTurnToTheMiddle(ada);
            int speed = cycle("Ada").speed();
            ada.press("e");
            await().atMost(Desktops.PATIENCE).until(() -> cycle("Ada").speed() > speed);
            rideInCirclesUntilOut(cy, "Cy", "w", "d", "s", "a");

            String result = server.awaitLine("game over: .*");
            spectator.awaitLine("OVER .*");
            int score = game().walls().length(number("Ada"));
            assertThat(result).startsWith("game over: winner=Ada score=" + score + " ");
            ada.awaitTitle("You win!");
            bo.awaitTitle("Ada wins");
            assertThat(ada.errors() + bo.errors() + cy.errors()).doesNotContain("Exception");
            assertThat(folder.resolve("grid-arcade/window.txt")).content().contains("server=localhost");

            server.process().destroyForcibly();
            server.awaitExit();
            Desktops.Program restarted = desktops.arcade("cycles", "server", "--players", "3");
            restarted.type("leaderboard");
            assertThat(restarted.awaitLine(" 1\\. .*")).matches(" 1\\. Ada +" + score);
        }
    }

    @Test
    void aSoloGameOpensNoPortPausesAndIsRecordedForAReplay() throws IOException {
        try (Desktops desktops = new Desktops(folder)) {
            Path replays = folder.resolve("replays");
            Desktops.Window ada =
                    desktops.window("cycles", "play", "--rules", "rush", "--seed", "1", "--record", replays.toString());
            ada.awaitTitle("Riding");
            Desktops.Program sockets = desktops.run(List.of("bash", "-c", "cat /proc/net/{tcp,udp}*"));
            sockets.awaitExit();
            assertThat(sockets.lines()).isNotEmpty().allMatch(heading -> heading.contains("local_address"));
            ada.press("p");
            ada.awaitTitle("Paused");
            ada.press("p");
            await("a recorded game").atMost(Desktops.PATIENCE).until(() -> {
                ada.press("Up", "Right", "Down", "Left", "Return");
                return replays.toFile().list().length > 0;
            });

            Desktops.Program replay = desktops.arcade(
                    "cycles", "replay", replays.toFile().listFiles()[0].toString());
            assertThat(replays.toFile().listFiles()[0]).content().contains("RULES rush");
            assertThat(replay.awaitExit()).isZero();
            assertThat(replay.lines()).singleElement().asString().startsWith("game over: winner=");
            assertThat(replay.err()).content().startsWith("arcade: no window can be opened here");
            assertThat(ada.errors()).doesNotContain("Exception");
        }
    }

    @Test
    void aSeedGivesTheSameStartPositionsEachTime() throws IOException {
        List<CycleState> starts = soloStarts(7);

        assertThat(starts).hasSize(2).isEqualTo(soloStarts(7)).isNotEqualTo(soloStarts(8));
    }

    /** Loses a duel in a window of its own, and reads the start positions from the replay. */
    private List<CycleState> soloStarts(long seed) throws IOException {
        Path home = Files.createTempDirectory(folder, "solo");
        Path replays = home.resolve("replays");
        try (Desktops desktops = new Desktops(home)) {
            Desktops.Window ada = desktops.window(
                    "cycles", "play", "--bots", "1", "--seed", Long.toString(seed), "--record", replays.toString());
            ada.awaitTitle("Riding");
            return await("a recorded game")
                    .atMost(Desktops.PATIENCE)
                    .ignoreExceptions()
                    .until(
                            () -> {
                                ada.press("Up", "Right", "Down", "Left");
                                return ReplayFile.read(
                                                replays.toFile().listFiles()[0].toPath())
                                        .start()
                                        .cycles();
                            },
                            cycles -> !cycles.isEmpty());
        }
    }

    @Test
    void aHostStartsADuelWithOneFriendAndItIsRecorded() throws IOException {
        try (Desktops desktops = new Desktops(folder)) {
            Path replays = folder.resolve("replays");
            Desktops.Window ada = desktops.window("cycles", "play", "--name", "Ada", "--record", replays.toString());
            ada.awaitTitle("Riding");
            ada.press("Escape", "Escape");
            ada.awaitTitle("Light Cycles");
            // Host is the form's last button.
            ada.press("shift+Tab", "space");
            ada.awaitTitle("Waiting for 1 more rider");
            Desktops.Window bo = desktops.window("cycles", "client", "localhost", "--name", "Bo");
            ada.awaitTitle(" s");

            ada.press("b");
            bo.awaitTitle("Riding");
            await("a recorded game").atMost(Desktops.PATIENCE).until(() -> {
                bo.press("Up", "Right", "Down", "Left");
                return replays.toFile().list((parent, name) -> name.endsWith(".replay")).length > 0;
            });

            assertThat(replays.toFile().listFiles()[0])
                    .content()
                    .containsPattern("START \\d+ \\d+ Ada,\\S+ Bo,\\S+\\R");
            assertThat(ada.errors() + bo.errors()).doesNotContain("Exception");
        }
    }

    @Test
    void anOpenListTakesTheArrowsAndEnterThatWouldSteerAndStartAGame() throws IOException {
        try (Desktops desktops = new Desktops(folder)) {
            Desktops.Window ada = desktops.window("cycles", "play", "--seed", "1", "--bots", "9");
            ada.awaitTitle("Riding");
            await("Ada to derez").atMost(Desktops.PATIENCE).until(() -> {
                ada.press("Up", "Right", "Down", "Left");
                return ada.hasTitle("Watching");
            });

            // The list of levels is the second from the left, four rows above the bottom of the side panel.
            ada.click(700, 408);
            ada.press("Down", "Down", "Return");

            await().atMost(Desktops.PATIENCE)
                    .untilAsserted(() -> assertThat(folder.resolve("grid-arcade/window.txt"))
                            .content()
                            .contains("level=casual"));
            assertThat(ada.hasTitle("Riding")).isFalse();
        }
    }

    @Test
    void aCutOffReplaySaysHowFarItGoesAndADamagedOneNamesTheLine() throws IOException {
        String start = "LIGHT CYCLES REPLAY 1\nSTART 0 0 Ada,#FF0000,172,637,E,0,on Bo,#0000FF,808,874,N,0,on\n";
        Path cut = Files.writeString(folder.resolve("cut.replay"), start + "FRAME 100\nFRA");
        Path damaged = Files.writeString(folder.resolve("damaged.replay"), start + "FRA\nFRAME 100\n");
        try (Desktops desktops = new Desktops(folder)) {
            assertThat(desktops.arcade("cycles", "replay", cut.toString()).awaitLine("cut off.*"))
                    .endsWith("frame 100");
            Desktops.Program refused = desktops.arcade("cycles", "replay", damaged.toString());
            assertThat(refused.awaitExit()).isOne();
            assertThat(refused.err()).content().contains("damaged.replay, line 3: ");
        }
    }

    @Test
    void aDoubleClickOpensTheWindow() throws IOException {
        try (Desktops desktops = new Desktops(folder)) {
            Desktops.Window window = desktops.window();
            window.closeInput();

            window.awaitTitle("Light Cycles");
        }
    }

    @Test
    void withoutADisplayOneLineSaysWhatToDoInstead() throws IOException {
        try (Desktops desktops = new Desktops(folder)) {
            Desktops.Program client = desktops.arcade("cycles", "client");

            assertThat(client.awaitExit()).isOne();
            assertThat(Files.readAllLines(client.err()))
                    .singleElement()
                    .asString()
                    .startsWith("arcade: no window can be opened here")
                    .contains("arcade cycles server --lan");
        }
    }

    private void rideInCirclesUntilOut(Desktops.Window window, String name, String... keys) {
        await(name + " to derez").atMost(Desktops.PATIENCE).until(() -> {
            window.press(keys);
            return !game().isRiding(number(name));
        });
    }

    /** The middle is at least 400 pixels from the edge beyond it, which leaves a slow computer time to finish. */
    private void setOffAndTurnToTheMiddle(Desktops.Window ada) throws IOException {
        CycleState start = cycle("Ada");
        Heading across = start.x() < Grid.SIZE / 2 ? Heading.EAST : Heading.WEST;
        Heading along = start.y() < Grid.SIZE / 2 ? Heading.SOUTH : Heading.NORTH;
        Heading target = start.heading().dx() == 0 ? across : along;
        String key = List.of("Up", "Right", "Down", "Left").get(target.ordinal());
        // A classic window cannot know a parked cycle's heading: its first arrow sets off, and later ones steer.
        await("Ada to turn").atMost(Desktops.PATIENCE).until(() -> {
            ada.press(key);
            return cycle("Ada").heading() == target;
        });
    }

    /** The game as the server tells it to a spectator. */
    private GameView game() throws IOException {
        RoomView room = new RoomView();
        spectator.lines().forEach(line -> Notice.parse(line).ifPresent(room::apply));
        return room.game().orElseThrow();
    }

    private int number(String name) throws IOException {
        return game().numberOf(Name.of(name)).orElseThrow();
    }

    private CycleState cycle(String name) throws IOException {
        return game().cycle(number(name));
    }
}
