package org.gridarcade.gt2048.coach;

import java.util.List;
import org.gridarcade.gt2048.session.Turn;

/** One move of a game, beside the coach's choice. */
public record ReviewedMove(Turn turn, Assessment assessment) {
    /** A thousand moves for points then take a few seconds. */
    private static final double THINK_MILLIS = 1.5;

    static ReviewedMove of(Turn turn, Adviser adviser) {
        return new ReviewedMove(turn, Assessment.of(turn.before().board(), adviser, THINK_MILLIS));
    }

    public int number() {
        return turn.before().moves() + 1;
    }

    public Outlook played() {
        return assessment.outlook(turn.direction());
    }

    public Outlook best() {
        return assessment.best();
    }

    /** The chance that the move gave up. A sure win costs nothing, even if another is quicker. */
    double cost() {
        return played().winsIn().isPresent() ? 0 : Math.max(0, best().chance() - played().chance());
    }

    /** For a mistake, a sentence such as "Left was better: it keeps the 512 in its corner; up would pull it out." */
    public String why() {
        return reason().sentence(Phrases.capitalised(best().direction()) + " was better");
    }

    /** For a mistake, the habit that would have avoided it. Where the board shows none, only looking ahead would. */
    public Lesson lesson() {
        return reason().lesson().orElse(Lesson.LOOK_AHEAD);
    }

    /** Whether a fact on the board speaks for the coach's move against the one played. */
    boolean isExplained() {
        return reason().lesson().isPresent();
    }

    private Reason reason() {
        return new Reasons(assessment).against(List.of(played()));
    }
}
