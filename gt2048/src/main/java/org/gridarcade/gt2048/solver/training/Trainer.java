package org.gridarcade.gt2048.solver.training;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.gt2048.solver.training.SelfPlay.Round;

/** Learns a network from nothing, on several threads, and writes it in the form that the game ships. */
public final class Trainer {
    /** The heap that the weights, their statistics and the pruned copy need together. */
    public static final long BYTES_NEEDED = 1_200_000_000;

    /** As many as fit in a file of 12 MB. */
    private static final int WEIGHTS_KEPT = 9_000_000;

    private static final int ROUNDS_PER_REPORT = 1000;

    private final Model model = new Model();

    /**
     * How far training has come, and how well the latest games went. They are played with no search.
     *
     * @param reached8192 a share, from 0 to 1
     */
    public record Progress(long moves, double meanPoints, double reached8192) {}

    /** Learns from at least this many moves, and reports on the calling thread. */
    public void train(long moves, int threads, long seed, Consumer<Progress> listener) throws InterruptedException {
        BlockingQueue<Round> finished = new LinkedBlockingQueue<>();
        SplittableRandom random = new SplittableRandom(seed);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (int thread = 0; thread < threads; thread++) {
                SelfPlay selfPlay = new SelfPlay(model, random.split());
                pool.execute(() -> {
                    while (!pool.isShutdown()) {
                        finished.add(selfPlay.playRound());
                    }
                });
            }
            follow(finished, moves, listener);
        } finally {
            pool.shutdown();
            pool.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    private static void follow(BlockingQueue<Round> finished, long moves, Consumer<Progress> listener)
            throws InterruptedException {
        List<Round> latest = new ArrayList<>();
        long learned = 0;
        while (learned < moves) {
            Round round = finished.take();
            latest.add(round);
            learned += round.moves();
            if (latest.size() == ROUNDS_PER_REPORT || learned >= moves) {
                listener.accept(progress(learned, latest));
                latest.clear();
            }
        }
    }

    private static Progress progress(long moves, List<Round> rounds) {
        long reached8192 = rounds.stream()
                .filter(round -> 1 << round.highestRank() >= 8192)
                .count();
        double meanPoints = rounds.stream().mapToInt(Round::points).average().orElseThrow();
        return new Progress(moves, meanPoints, (double) reached8192 / rounds.size());
    }

    /** Writes what has been learned so far, and closes the stream. */
    public void write(OutputStream out) throws IOException {
        Pruner.write(model, WEIGHTS_KEPT, out);
    }
}
