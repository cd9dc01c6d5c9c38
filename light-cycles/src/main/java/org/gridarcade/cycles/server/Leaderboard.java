package org.gridarcade.cycles.server;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.gridarcade.cycles.protocol.Score;

/** Where wins are entered. Neither method may keep the caller waiting. */
public interface Leaderboard {
    /** Keeps nothing. */
    Leaderboard NONE = new Leaderboard() {
        @Override
        public List<Score> best() {
            return List.of();
        }

        @Override
        public Future<?> enter(Score win) {
            return CompletableFuture.completedFuture(win);
        }
    };

    /** The ten best wins, highest first. */
    List<Score> best();

    /** Enters a win. The future is done once the win is safe, or once the first try to make it so has failed. */
    Future<?> enter(Score win);
}
