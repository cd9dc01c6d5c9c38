package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.session.Turn;

/**
 * How a game went: every move judged, and where it was lost. The same game always gets the same review.
 *
 * @param moves at least one, in the order of play
 */
public record Review(List<ReviewedMove> moves) {
    private static final int MISTAKES_SHOWN = 5;

    /** A game is still sound while its chance is at least this share of the highest that it had. */
    private static final double SOUND_SHARE = 0.8;

    public Review {
        moves = List.copyOf(moves);
    }

    /** Judges at least one turn. After each, {@code progress} is told how many are done; it may throw to give up. */
    public static Review of(List<Turn> turns, Adviser adviser, IntConsumer progress) {
        List<ReviewedMove> moves = new ArrayList<>();
        for (Turn turn : turns) {
            moves.add(ReviewedMove.of(turn, adviser));
            progress.accept(moves.size());
        }
        return new Review(moves);
    }

    /** Such as "3 mistakes in 931 moves". */
    public String summary() {
        long mistakes = moves.stream().filter(ReviewedMove::isMistake).count();
        return (mistakes == 0 ? "No mistake" : Phrases.count(mistakes, "mistake")) + " in "
                + Phrases.count(moves.size(), "move");
    }

    /**
     * Where a game that ended without 2048 went wrong: the costliest mistake of its last fall, from which it never
     * recovered. If that fall has no mistake, luck did it, and this is the move before the worst new tile.
     */
    public Optional<ReviewedMove> turningPoint() {
        Turn last = moves.get(moves.size() - 1).turn();
        Game end = last.before().move(last.direction());
        if (end.status() != Game.Status.OVER || !Adviser.playsForGoal(end.board())) {
            return Optional.empty();
        }
        int start = lastSoundMove();
        return moves.subList(start, moves.size()).stream()
                .filter(ReviewedMove::isMistake)
                .max(Comparator.comparingDouble(ReviewedMove::cost))
                .or(() -> IntStream.range(start, moves.size())
                        .boxed()
                        .filter(index -> lossToNewTile(index) > 0)
                        .max(Comparator.comparingDouble(this::lossToNewTile))
                        .map(moves::get));
    }

    /** The turning point and the costliest mistakes, in the order of play. Those before 2048 have the first claim. */
    public List<ReviewedMove> keyMoves() {
        Stream<ReviewedMove> costliest = moves.stream()
                .filter(ReviewedMove::isMistake)
                .sorted(Comparator.comparing(ReviewedMove::isForGoal)
                        .thenComparingDouble(ReviewedMove::cost)
                        .reversed());
        return Stream.concat(turningPoint().stream(), costliest)
                .distinct()
                .limit(MISTAKES_SHOWN)
                .sorted(Comparator.comparingInt(ReviewedMove::number))
                .toList();
    }

    /** The moves cut into at most this many stretches of nearly equal length, for a graph. */
    public List<List<ReviewedMove>> stretches(int most) {
        int count = Math.min(most, moves.size());
        return IntStream.range(0, count)
                .mapToObj(index -> moves.subList(index * moves.size() / count, (index + 1) * moves.size() / count))
                .toList();
    }

    /** The lowest chance that any of these moves left, so that a graph hides no dip. */
    public static double lowestChance(List<ReviewedMove> stretch) {
        return stretch.stream()
                .mapToDouble(move -> move.played().chance())
                .min()
                .orElseThrow();
    }

    private int lastSoundMove() {
        double highest =
                moves.stream().mapToDouble(move -> move.best().chance()).max().orElseThrow();
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).best().chance() >= SOUND_SHARE * highest)
                .max()
                .orElseThrow();
    }

    private double lossToNewTile(int index) {
        double next = index + 1 < moves.size() ? moves.get(index + 1).best().chance() : 0;
        return moves.get(index).played().chance() - next;
    }
}
