package org.gridarcade.gt2048.solver.autoplay;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.network.Network;

/** Deals the tiles and shows a solver the boards, game after game. */
public final class Autoplay {
    private final Network network;
    private final LongSupplier nanoClock;
    private final double thinkMillis;

    public Autoplay(Network network, LongSupplier nanoClock, double thinkMillis) {
        this.network = network;
        this.nanoClock = nanoClock;
        this.thinkMillis = thinkMillis;
    }

    /** Plays games with consecutive seeds. The listener hears of each as it ends, on the calling thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands the futures back.
    public Summary play(int games, Seed first, int threads, Consumer<GameResult> listener) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        ThreadLocal<Solver> solvers = ThreadLocal.withInitial(() -> new Solver(network, nanoClock));
        try {
            CompletionService<GameResult> running = new ExecutorCompletionService<>(pool);
            for (int game = 0; game < games; game++) {
                Seed seed = new Seed(first.value() + game);
                running.submit(() -> play(solvers.get(), seed));
            }
            List<GameResult> results = new ArrayList<>();
            while (results.size() < games) {
                GameResult result = running.take().get();
                results.add(result);
                listener.accept(result);
            }
            return new Summary(results);
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure);
        } finally {
            pool.shutdownNow();
        }
    }

    private GameResult play(Solver solver, Seed seed) {
        long start = nanoClock.getAsLong();
        Game game = Game.start(new GT2048Board(GT2048Board.STANDARD_SIZE), seed);
        while (!game.isFinished()) {
            game = game.move(
                    solver.adviseAtPace(game.board(), thinkMillis).best().orElseThrow());
            if (game.status() == Game.Status.WON) {
                game = game.continued();
            }
        }
        return new GameResult(
                seed, game.points(), game.board().largestTile(), game.moves(), nanoClock.getAsLong() - start);
    }
}
