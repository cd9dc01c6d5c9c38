package org.gridarcade.cycles.tournament;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.rules.Timing;

/** Plays games on several threads. The results depend on the seed alone, not on the number of threads. */
public final class Tournament {
    private static final int GAMES_AHEAD_PER_THREAD = 8;

    /** What is to be played. */
    public record Plan(List<Entrant> entrants, int games, long seed, Timing timing, Timeouts timeouts) {}

    /** Hears of each game in order, on the thread that runs the tournament. */
    public interface GameListener {
        void played(GameReport game) throws IOException;
    }

    private Tournament() {}

    /** Plays all the games. Interrupting it ends every rider's processes before it returns. */
    public static Standings run(Plan plan, int threads, GameListener listener)
            throws IOException, InterruptedException {
        Standings standings = new Standings(plan.entrants().size());
        Random seeds = new Random(plan.seed());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Deque<Future<GameReport>> underWay = new ArrayDeque<>();
        try {
            for (int started = 0; standings.games() < plan.games(); ) {
                for (; started < plan.games() && underWay.size() < GAMES_AHEAD_PER_THREAD * threads; started++) {
                    int number = started;
                    long seed = seeds.nextLong();
                    underWay.add(pool.submit(() -> new TournamentGame(plan, number, seed).play()));
                }
                GameReport game = underWay.remove().get();
                standings.add(game, plan.timing());
                listener.played(game);
            }
            return standings;
        } catch (ExecutionException e) {
            throw new IllegalStateException("a game failed: " + e.getCause(), e);
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(5, TimeUnit.SECONDS);
        }
    }
}
