package org.gridarcade.gt2048.input;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;

/** What the player asked for, by a typed line or a key. */
public sealed interface Command {
    /** Slides the tiles. */
    record Move(Direction direction) implements Command {}

    /** Starts a game for this user. */
    record PlayAs(Username user) implements Command {}

    /** Input that is no command; {@code reason} is a sentence for the player. */
    record Invalid(String reason) implements Command {}

    /** The commands without an argument. Later releases may add more, so give a switch over them a default. */
    enum Simple implements Command {
        /** Starts another game for the same user. */
        PLAY,
        /** Asks for a username, and starts a game for it. */
        CHANGE_PLAYER,
        /** Goes on after a win. */
        CONTINUE,
        UNDO,
        HINT,
        /** A hint, after a question if it would cost the score. Its key, {@code ?}, is often pressed for help. */
        OFFER_HINT,
        /** Lets the coach play. */
        WATCH,
        REVIEW,
        SCORES,
        NEXT_THEME,
        TOGGLE_ANIMATION,
        HELP,
        QUIT
    }
}
