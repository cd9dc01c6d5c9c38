package org.gridarcade.gt2048.solver.training;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.training.SelfPlay.Round;

/** Learns a network on several threads, and writes it in the form that the game ships. */
public final class Trainer {
    private static final float FULL_RATE = 1;

    /** For weights that start from what their family learned, so that they keep most of it. */
    private static final float REFINING_RATE = 0.5f;

    private static final float SETTLING_RATE = 0.25f;

    /** As a share of all moves. */
    private static final double SETTLING_STARTS = 0.8;

    private final Objective objective;
    private final Model model;
    private final int threads;
    private final long seed;
    private final List<SelfPlay> players = new ArrayList<>();
    private long moves;

    /**
     * How well the latest whole games went. They are played with no search.
     *
     * @param reachedMilestone the share, from 0 to 1, that made the {@linkplain Objective#milestoneTile milestone}
     */
    public record Progress(double meanPoints, double reachedMilestone) {}

    /** A trainer that has learned nothing yet. */
    public Trainer(Objective objective, int threads, long seed) {
        this.objective = objective;
        this.model = new Model(objective.shape.tuples(), objective.initialValue());
        this.threads = threads;
        this.seed = seed;
    }

    public void saveCheckpoint(Path file) throws IOException {
        Checkpoint.save(model, moves, file);
    }

    public void resumeFrom(Path checkpoint) throws IOException {
        moves = Checkpoint.restore(model, checkpoint);
    }

    /** The moves learned from so far, those before a checkpoint included. */
    public long moves() {
        return moves;
    }

    /**
     * Learns from at least this many more moves.
     *
     * @param totalMoves where training will end; it learns more slowly towards there, so that the weights settle
     */
    public Progress train(long moreMoves, long totalMoves) throws InterruptedException {
        float learningRate = learningRate(totalMoves);
        Tuples tuples = isByFamily() ? objective.shape.tuples().byFamily() : objective.shape.tuples();
        List<Callable<List<Round>>> tasks = new ArrayList<>();
        for (SelfPlay player : players()) {
            tasks.add(() -> playRounds(player, tuples, moreMoves / threads + 1, learningRate));
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Round> rounds = new ArrayList<>();
            for (Future<List<Round>> finished : pool.invokeAll(tasks)) {
                rounds.addAll(finished.get());
            }
            count(rounds);
            return progress(rounds);
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure);
        } finally {
            pool.shutdownNow();
        }
    }

    private float learningRate(long totalMoves) {
        if (moves >= SETTLING_STARTS * totalMoves) {
            return SETTLING_RATE;
        }
        return objective.movesByFamily() > 0 && !isByFamily() ? REFINING_RATE : FULL_RATE;
    }

    private void count(List<Round> rounds) {
        boolean wasByFamily = isByFamily();
        moves += rounds.stream().mapToLong(Round::moves).sum();
        if (wasByFamily && !isByFamily()) {
            model.spreadFamilies(objective.shape.tuples());
        }
    }

    private boolean isByFamily() {
        return moves < objective.movesByFamily();
    }

    /** Made at first use, so that resumed training does not get the tiles of its beginning again. */
    private List<SelfPlay> players() {
        SplittableRandom random = new SplittableRandom(seed + moves);
        while (players.size() < threads) {
            players.add(new SelfPlay(objective, model, random.split()));
        }
        return players;
    }

    private static List<Round> playRounds(SelfPlay player, Tuples tuples, long leastMoves, float learningRate) {
        List<Round> rounds = new ArrayList<>();
        long played = 0;
        while (played < leastMoves && !Thread.currentThread().isInterrupted()) {
            Round round = player.playRound(tuples, learningRate);
            rounds.add(round);
            played += round.moves();
        }
        return rounds;
    }

    private Progress progress(List<Round> rounds) {
        long reached = rounds.stream().filter(Round::reachedMilestone).count();
        double meanPoints = rounds.stream().mapToInt(Round::points).average().orElseThrow();
        return new Progress(meanPoints, (double) reached / rounds.size());
    }

    /** Writes what has been learned so far, and closes the stream. */
    public void write(OutputStream out) throws IOException {
        new Pruner(objective, model).write(objective.shape.weightsKept(), out);
    }
}
