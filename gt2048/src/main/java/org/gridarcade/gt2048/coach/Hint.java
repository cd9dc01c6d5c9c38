package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;

/**
 * The coach's advice on a position that has a move, in words that any front end can show.
 *
 * @param verdict a sentence, such as "Left wins in 3."
 * @param reason a sentence, only where the board bears it out
 * @param measure what the figures of the choices count
 * @param choices all four moves, best first
 */
public record Hint(String verdict, Optional<String> reason, String measure, List<Choice> choices) {
    /** Leaves most of a tenth of a second for drawing on a busy machine. */
    private static final double THINK_MILLIS = 25;

    /**
     * One move of a hint.
     *
     * @param figure such as "93%", "wins in 3" or "no move"
     * @param bar the length of a bar for it, from 0 to 1
     * @param best whether it is as good as any other
     */
    public record Choice(Direction direction, String figure, double bar, boolean best) {}

    /** The moves that are missing from {@code choices} are added, as changing nothing. */
    public Hint {
        List<Choice> all = new ArrayList<>(choices);
        for (Direction direction : Direction.values()) {
            if (all.stream().noneMatch(choice -> choice.direction() == direction)) {
                all.add(new Choice(direction, "no move", 0, false));
            }
        }
        choices = List.copyOf(all);
    }

    public static Hint of(GT2048Board board, Adviser adviser) {
        return Adviser.playsForGoal(board)
                ? GoalHint.of(board, adviser.forGoal(board))
                : PointsHint.of(adviser.forPoints(board, THINK_MILLIS));
    }

    public Direction best() {
        return choices.get(0).direction();
    }

    /** The verdict, then the reason if there is one. */
    public String words() {
        return reason.map(sentence -> verdict + " " + sentence).orElse(verdict);
    }
}
