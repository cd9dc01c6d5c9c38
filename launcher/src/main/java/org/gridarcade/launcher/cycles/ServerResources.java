package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.gridarcade.cycles.net.BotThreads;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.replay.Recorder;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.ReplayFolder;
import org.gridarcade.cycles.store.StoredLeaderboard;

/** The files and the bot threads that a server needs, on a network or in solo play. */
final class ServerResources implements AutoCloseable {
    private final Optional<ReplayFolder> replays;
    private final Set<Recorder> recordersInAGame = ConcurrentHashMap.newKeySet();
    private final StoredLeaderboard leaderboard;
    private final ExecutorService botThreads = BotThreads.start();

    ServerResources(Path leaderboard, Optional<Path> replays, Consumer<String> log) throws IOException {
        this.replays = replays.isPresent() ? Optional.of(new ReplayFolder(replays.get(), log)) : Optional.empty();
        this.leaderboard = StoredLeaderboard.open(leaderboard, log);
    }

    /**
     * Makes a server.
     *
     * @param gameLog takes the lines about joins, derezzes and results
     */
    Server server(MainRoomPlayers mainRoom, Schedule schedule, long seed, Consumer<String> gameLog) {
        Server server = new Server(schedule, leaderboard, listener(gameLog), seed, new SecureRandom(), botThreads);
        server.setBots(mainRoom.bots(), mainRoom.level());
        if (mainRoom.players() > 0) {
            server.setPlayers(mainRoom.players());
        }
        return server;
    }

    private RoomListener listener(Consumer<String> roomLog) {
        Optional<Recorder> recorder = replays.map(Recorder::new);
        return new RoomListener() {
            @Override
            public RoomListener forRoom(RoomCode code) {
                return listener(line -> roomLog.accept("[" + code + "] " + line));
            }

            @Override
            public void log(String line) {
                roomLog.accept(line);
            }

            @Override
            public void notice(Notice notice) {
                recorder.ifPresent(recording -> record(recording, notice));
            }
        };
    }

    private void record(Recorder recorder, Notice notice) {
        recorder.accept(notice);
        if (notice instanceof Notice.Played) {
            recordersInAGame.add(recorder);
        } else if (notice instanceof Notice.Over) {
            recordersInAGame.remove(recorder);
        }
    }

    /** Saves the games under way as far as they have got. The server must have stopped. */
    synchronized void recordUnfinishedGames() {
        recordersInAGame.forEach(Recorder::cutOff);
        recordersInAGame.clear();
    }

    StoredLeaderboard leaderboard() {
        return leaderboard;
    }

    @Override
    public void close() {
        botThreads.shutdownNow();
        leaderboard.close();
        replays.ifPresent(ReplayFolder::close);
    }
}
