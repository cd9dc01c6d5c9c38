package org.gridarcade.gt2048.terminal;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;

/** What the player asked for. */
sealed interface Command {
    record Move(Direction direction) implements Command {}

    /** Starts a game for this user. */
    record PlayAs(Username user) implements Command {}

    /** Input that is no command; {@code reason} is a sentence for the player. */
    record Invalid(String reason) implements Command {}

    /** The commands that are a single word. */
    enum Word implements Command {
        PLAY,
        CONTINUE,
        UNDO,
        HINT,
        REVIEW,
        SCORES,
        HELP,
        QUIT
    }
}
