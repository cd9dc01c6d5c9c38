package org.gridarcade.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.gridarcade.benchmarks.GoalPlayer.Move;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** Moves from good and bad play on the way to a goal, and whether the fallible player then makes it. */
final class Playouts {
    static final int FIFTHS = 5;

    /** From a player who moves at random to a careless one. */
    private static final double[] SLIP_RATES = {1, 0.7, 0.4};

    private static final int SOUND_GAMES = 50;
    private static final int MOST_SLOPPY_MOVES = 100;
    private static final int LAST_MOVES = 60;
    private static final int GAMES_PER_STRETCH = 100;
    private static final int MOVES_PER_STRETCH = 100;
    private static final double NEGLIGIBLE = 0.01;

    private final GoalPlayer fallible;
    private final RandomGenerator random;
    private final List<Long> starts = new ArrayList<>();
    private final List<Move> soundMoves = new ArrayList<>();
    private final List<Move> lastSoundMoves = new ArrayList<>();

    Playouts(Goal goal, RandomGenerator random) {
        this.random = random;
        fallible = new GoalPlayer(goal, GoalNetwork.SLIP_RATE, random);
        while (starts.size() < SOUND_GAMES) {
            long start = start(goal);
            starts.add(start);
            List<Move> game = new GoalPlayer(goal, 0, random).play(start);
            game.removeIf(move -> goal.isMadeOn(move.after()));
            soundMoves.addAll(game);
            lastSoundMoves.addAll(game.subList(Math.max(0, game.size() - LAST_MOVES), game.size()));
        }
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
     * Moves of a sloppy player who took over a game of the coach's: one for each fifth of the range of chances that
     * the player met, since middling chances are rare. Half take over near the end, since a high goal is likely
     * only there.
     */
    Map<Integer, Move> draw() {
        double slipRate = SLIP_RATES[random.nextInt(SLIP_RATES.length)];
        List<Move> from = random.nextBoolean() ? soundMoves : lastSoundMoves;
        long after = from.get(random.nextInt(from.size())).after();
        List<Move> moves = new GoalPlayer(fallible.goal(), slipRate, random).play(after, MOST_SLOPPY_MOVES);
        moves.removeIf(move -> fallible.goal().isMadeOn(move.after()));
        Map<Integer, Move> byFifth = new TreeMap<>();
        while (!moves.isEmpty()) {
            Move move = moves.remove(random.nextInt(moves.size()));
            byFifth.putIfAbsent(Math.min(FIFTHS - 1, (int) (move.chance() * FIFTHS)), move);
        }
        return byFifth;
    }

    /** The fallible player's game after this move. */
    List<Move> playOut(Move move) {
        return fallible.play(move.after());
    }

    /** The fallible player's game over the whole way. */
    List<Move> playFromStart() {
        return fallible.play(starts.get(random.nextInt(starts.size())));
    }

    /**
     * The share of the fallible player's games that go the whole way, where too few do to count them. It multiplies
     * the shares that survive each stretch of moves, and starts each stretch with copies of the survivors.
     */
    double rareShareWon() {
        double won = 0;
        double goingOn = 1;
        List<Long> survivors = starts;
        while (!survivors.isEmpty()) {
            List<Long> next = new ArrayList<>();
            for (int copy = 0; copy < GAMES_PER_STRETCH; copy++) {
                List<Move> moves = fallible.play(survivors.get(copy % survivors.size()), MOVES_PER_STRETCH);
                if (won(moves)) {
                    won += goingOn / GAMES_PER_STRETCH;
                } else if (moves.size() == MOVES_PER_STRETCH) {
                    next.add(moves.get(MOVES_PER_STRETCH - 1).after());
                }
            }
            goingOn *= (double) next.size() / GAMES_PER_STRETCH;
            survivors = goingOn > NEGLIGIBLE * won ? next : List.of();
        }
        return won;
    }

    boolean won(List<Move> game) {
        return fallible.won(game);
    }
}
