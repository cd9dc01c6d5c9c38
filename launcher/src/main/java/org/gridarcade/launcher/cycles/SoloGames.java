package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.solo.SoloServer;
import org.gridarcade.cycles.store.DataFolder;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.swing.flow.SoloServerControl;

/** Runs the window's games against bots, which have a leader board of their own. */
final class SoloGames implements AutoCloseable {
    /** The next game waits for the player: its timer runs for a day, and is not shown. */
    private static final Schedule SCHEDULE =
            new Schedule(Schedule.STANDARD.countdownFrames(), Timing.STANDARD, 24 * 60 * 60 * Grid.FRAMES_PER_SECOND);

    /** @param replays the folder to record games in */
    record SoloConfig(long seed, Optional<Path> replays) {}

    private record RunningSolo(SoloServer server) implements SoloServerControl {
        @Override
        public Client connect() {
            return server.connect();
        }

        @Override
        public void setPaused(boolean paused) {
            server.setPaused(paused);
        }
    }

    private final ServerResources resources;
    private long seed;

    SoloGames(SoloConfig config, Consumer<String> log, Consumer<String> warn) throws IOException {
        if (config.replays().isPresent()) {
            ReplayFile.prepare(config.replays().get());
        }
        resources = open(config.replays(), log, warn);
        seed = config.seed();
    }

    private static ServerResources open(Optional<Path> replays, Consumer<String> log, Consumer<String> warn)
            throws IOException {
        Path board = DataFolder.file("solo-leaderboard.txt");
        try {
            return new ServerResources(board, replays, log);
        } catch (IOException e) {
            warn.accept(board + " cannot be written, so wins against bots last only until the window is closed");
            Path standIn = Files.createTempFile("solo-leaderboard", ".txt");
            standIn.toFile().deleteOnExit();
            return new ServerResources(standIn, replays, log);
        }
    }

    SoloServerControl start() {
        MainRoomPlayers idleMainRoom = new MainRoomPlayers(0, 0, Level.EASY);
        return new RunningSolo(
                new SoloServer(resources.server(idleMainRoom, SCHEDULE, seed++, line -> {}), System::nanoTime));
    }

    @Override
    public void close() {
        resources.close();
    }
}
