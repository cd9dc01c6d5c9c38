package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.network.Goal;

/** The coach's advice on a position that has a move: one move and one reason, in words that any front end can show. */
public record Hint(Assessment assessment, Reason reason) {
    /** Leaves most of a tenth of a second for drawing on a busy machine. */
    private static final double THINK_MILLIS = 25;

    /**
     * One move of a hint.
     *
     * @param figure such as "93%", "wins in 3" or "no move"
     * @param bar the length of a bar for it, from 0 to 1 for the highest figure
     */
    public record Choice(Direction direction, String figure, double bar) {}

    public static Hint of(GT2048Board board, Adviser adviser) {
        return of(Assessment.of(board, adviser, THINK_MILLIS));
    }

    public static Hint of(Assessment assessment) {
        List<Outlook> outlooks = assessment.outlooks();
        return new Hint(assessment, new Reasons(assessment).against(outlooks.subList(1, outlooks.size())));
    }

    public Direction best() {
        return assessment.best().direction();
    }

    /** Such as "Play left: it keeps the 512 in its corner; up would pull it out." */
    public String words() {
        return assessment.best().loses()
                ? "Play " + best().word() + ", but you will soon be stuck whatever you do."
                : reason.sentence("Play " + best().word());
    }

    /** What the figures of the choices count. */
    public String measure() {
        return assessment.measure();
    }

    /** Whether another move shows a slightly higher figure, which the player will want explained. */
    public boolean isCloseCall() {
        return assessment.outlooks().stream().anyMatch(outlook -> outlook.showsMoreThan(assessment.best()));
    }

    /** Whether the goal is so far that slips make even a sound board's chance small, which the player will query. */
    public boolean isFarGoal() {
        return assessment.goal().orElse(0) >= Goal.TILE_8192.tile()
                && assessment.best().winsIn().isEmpty()
                && !assessment.best().loses();
    }

    /** All four moves, the coach's first. */
    public List<Choice> choices() {
        double highest =
                assessment.outlooks().stream().mapToDouble(Outlook::chance).reduce(Double.MIN_NORMAL, Math::max);
        List<Choice> choices = new ArrayList<>();
        for (Outlook outlook : assessment.outlooks()) {
            choices.add(new Choice(outlook.direction(), outlook.figure(), outlook.chance() / highest));
        }
        for (Direction direction : Direction.values()) {
            if (!assessment.board().canMove(direction)) {
                choices.add(new Choice(direction, "no move", 0));
            }
        }
        return choices;
    }
}
