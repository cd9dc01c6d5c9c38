package org.gridarcade.gt2048.coach;

import java.util.Optional;

/**
 * Why one move is chosen over others.
 *
 * @param clause such as "it keeps the 512 in its corner"
 * @param lesson empty if the board shows no reason, and the clause only speaks of the figures
 * @param despite the habit that the move breaks, such as "the 512 leaves its corner"
 */
public record Reason(String clause, Optional<Lesson> lesson, Optional<String> despite) {
    static Reason of(Lesson lesson, String clause) {
        return new Reason(clause, Optional.of(lesson), Optional.empty());
    }

    /** The whole sentence, from an opening such as "Play left". */
    String sentence(String opening) {
        return opening + despite.map(habit -> ", even though " + habit).orElse("") + ": " + clause + ".";
    }
}
