package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.gridarcade.benchmarks.GoalPlayer.Move;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Moves from good and bad play on the way to a goal, and whether the fallible player then makes it. */
final class Playouts {
    /** From a player who moves at random to a strong one. */
    private static final double[] SLIP_RATES = {1, 0.6, 0.35, 0.2, 0.1};

    private static final int SOUND_GAMES = 40;
    private static final int MOST_SLOPPY_MOVES = 100;
    private static final int LAST_MOVES = 12;

    private final GoalPlayer fallible;
    private final RandomGenerator random;
    private final List<Long> starts = new ArrayList<>();
    private final List<Move> soundMoves = new ArrayList<>();

    Playouts(Goal goal, RandomGenerator random) {
        this.random = random;
        fallible = new GoalPlayer(goal, GoalNetwork.SLIP_RATE, random);
        while (starts.size() < SOUND_GAMES) {
            long start = start(goal);
            starts.add(start);
            soundMoves.addAll(new GoalPlayer(goal, 0, random).play(start));
        }
        soundMoves.removeIf(move -> goal.isMadeOn(move.after()));
    }

    /** A new game, or the board with which the coach made the goal before this one. */
    private long start(Goal goal) {
        long opening = PackedBoard.withNewTile(0, random);
        if (goal.startTile() == 0) {
            return opening;
        }
        GoalPlayer coach = new GoalPlayer(Goal.of(goal.startTile()).orElseThrow(), 0, random);
        List<Move> game = coach.play(opening);
        return coach.won(game) ? game.get(game.size() - 1).after() : start(goal);
    }

    /**
     * A move of a sloppy player who took over a game of the coach's. Low chances are rare, so half are from that
     * player's last moves.
     */
    Move draw() {
        double slipRate = SLIP_RATES[random.nextInt(SLIP_RATES.length)];
        long after = soundMoves.get(random.nextInt(soundMoves.size())).after();
        List<Move> moves = new GoalPlayer(fallible.goal(), slipRate, random).play(after, MOST_SLOPPY_MOVES);
        if (moves.isEmpty() || fallible.won(moves)) {
            return draw();
        }
        int reach = random.nextBoolean() ? moves.size() : Math.min(LAST_MOVES, moves.size());
        return moves.get(moves.size() - 1 - random.nextInt(reach));
    }

    /** The fallible player's game after this move. */
    List<Move> playOut(Move move) {
        return fallible.play(move.after());
    }

    /** The fallible player's game over the whole way. */
    List<Move> playFromStart() {
        return fallible.play(starts.get(random.nextInt(starts.size())));
    }

    boolean won(List<Move> game) {
        return fallible.won(game);
    }
}
