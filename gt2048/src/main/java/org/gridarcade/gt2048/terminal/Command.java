package org.gridarcade.gt2048.terminal;

import org.gridarcade.gt2048.rules.Direction;

/** What the player asked for. */
sealed interface Command {
    record Move(Direction direction) implements Command {}

    /** Input that is no command; {@code reason} is a sentence for the player. */
    record Invalid(String reason) implements Command {}

    /** The commands that are a single word. */
    enum Word implements Command {
        PLAY,
        CONTINUE,
        HELP,
        QUIT
    }
}
