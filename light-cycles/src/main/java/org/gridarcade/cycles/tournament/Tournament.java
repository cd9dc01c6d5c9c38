package org.gridarcade.cycles.tournament;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;

/** Plays games on several threads. The results depend on the plan alone, not on the number of threads. */
public final class Tournament {
    public static final int MAX_ENTRANTS = 200;

    private static final int GAMES_AHEAD_PER_THREAD = 8;

    /**
     * What is to be played.
     *
     * @param seats the riders in each game; no more than there are entrants
     */
    public record Plan(List<Entrant> entrants, int seats, int games, long seed, Timing timing, Timeouts timeouts) {
        /** The name of the entrant at a place in the list, from 0. */
        public Name name(int place) {
            return entrants.get(place).name(place);
        }

        private HeatSchedule heats() {
            return new HeatSchedule(entrants.size(), seats, games, seed);
        }
    }

    /** Hears of each game in order, on the thread that runs the tournament. */
    public interface GameListener {
        void played(GameReport game) throws IOException;
    }

    private Tournament() {}

    /** The least number of games, from {@code atLeast} up, in which all ride equally often. */
    public static long equalGames(int riders, int seats, int atLeast) {
        long cycle = HeatSchedule.gamesPerCycle(riders, seats);
        return (atLeast + cycle - 1) / cycle * cycle;
    }

    /** Plays all the games. If interrupted, it ends every rider's processes and returns the standings so far. */
    public static Standings run(Plan plan, int threads, GameListener listener)
            throws IOException, InterruptedException {
        return play(plan, plan.heats(), threads, listener);
    }

    /** Plays one game alone, with the riders, seats and seed that {@link #run} gives it. Games count from 1. */
    public static Standings runOne(Plan plan, int number, GameListener listener)
            throws IOException, InterruptedException {
        HeatSchedule heats = plan.heats();
        for (int skipped = 1; skipped < number; skipped++) {
            heats.next();
        }
        return play(plan, List.of(heats.next()).iterator(), 1, listener);
    }

    private static Standings play(Plan plan, Iterator<Heat> heats, int threads, GameListener listener)
            throws IOException, InterruptedException {
        Standings standings = new Standings(plan);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Deque<Future<GameReport>> underWay = new ArrayDeque<>();
        try {
            while (heats.hasNext() || !underWay.isEmpty()) {
                while (heats.hasNext() && underWay.size() < GAMES_AHEAD_PER_THREAD * threads) {
                    Heat heat = heats.next();
                    underWay.add(pool.submit(() -> new TournamentGame(plan, heat).play()));
                }
                GameReport game = underWay.remove().get();
                standings.add(game);
                listener.played(game);
            }
            return standings;
        } catch (InterruptedException stopped) {
            return standings;
        } catch (ExecutionException e) {
            throw new IllegalStateException("a game failed: " + e.getCause(), e);
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(5, TimeUnit.SECONDS);
        }
    }
}
