package org.gridarcade.gt2048.code;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;
import org.gridarcade.gt2048.rules.Slide;

/**
 * Predicts a player's next move from their earlier ones, so that a likely move takes little room in a code. It counts
 * how often each kind of move was possible and how often it was chosen. It asks no solver, since those change.
 */
final class MoveModel {
    /** The shares of a position's moves add up to this. */
    static final int SLOTS = Base62.BASE * Base62.BASE;

    private static final List<Direction> ORDER = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    /** Four ranks by roughness, with or without the most points, in four directions. */
    private static final int KINDS = 4 * 2 * 4;

    private static final long WEIGHT_SCALE = 1 << 20;

    /** A possible move, which owns {@code share} slots from {@code firstSlot} on. */
    record Prediction(Direction move, int kind, int firstSlot, int share) {}

    private record Outcome(Direction move, long roughness, long points) {}

    private final int[] offered = new int[KINDS];
    private final int[] chosen = new int[KINDS];

    /** The possible moves, each with at least one slot. */
    List<Prediction> predict(GT2048Board board) {
        List<Outcome> outcomes = outcomes(board);
        int[] kinds = outcomes.stream().mapToInt(one -> kind(one, outcomes)).toArray();
        long totalWeight = 0;
        for (int kind : kinds) {
            totalWeight += weight(kind);
        }
        List<Prediction> predictions = new ArrayList<>();
        int slot = 0;
        for (int i = 0; i < kinds.length; i++) {
            int share = i == kinds.length - 1
                    ? SLOTS - slot
                    : 1 + (int) (weight(kinds[i]) * (SLOTS - kinds.length) / totalWeight);
            predictions.add(new Prediction(outcomes.get(i).move(), kinds[i], slot, share));
            slot += share;
        }
        return predictions;
    }

    void learn(List<Prediction> possible, Prediction played) {
        possible.forEach(prediction -> offered[prediction.kind()]++);
        chosen[played.kind()]++;
    }

    /** A kind that has not been seen yet counts as chosen one time in three. */
    private long weight(int kind) {
        return WEIGHT_SCALE * (chosen[kind] + 1) / (offered[kind] + 3);
    }

    private static List<Outcome> outcomes(GT2048Board board) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Direction move : ORDER) {
            Slide slide = board.slide(move);
            if (slide.changedBoard()) {
                outcomes.add(new Outcome(move, roughness(slide.board()), slide.points()));
            }
        }
        return outcomes;
    }

    private static int kind(Outcome outcome, List<Outcome> all) {
        int smoother = (int) all.stream()
                .filter(other -> other.roughness() < outcome.roughness())
                .count();
        boolean mostPoints = all.stream().noneMatch(other -> other.points() > outcome.points());
        return (smoother * 2 + (mostPoints ? 1 : 0)) * ORDER.size() + ORDER.indexOf(outcome.move());
    }

    /** The sum of the differences between neighbouring cells. Players who keep their tiles in order keep it low. */
    private static long roughness(GT2048Board board) {
        long sum = 0;
        for (int line = 0; line < board.size(); line++) {
            for (int i = 1; i < board.size(); i++) {
                sum += difference(board, new Position(line, i - 1), new Position(line, i));
                sum += difference(board, new Position(i - 1, line), new Position(i, line));
            }
        }
        return sum;
    }

    private static int difference(GT2048Board board, Position one, Position other) {
        return Math.abs(board.cell(one).value() - board.cell(other).value());
    }
}
