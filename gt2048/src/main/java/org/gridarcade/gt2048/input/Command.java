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
        /** The same as {@link #HINT}. No key or word gives it, but programs may name it. */
        OFFER_HINT,
        /** Lets the coach play. */
        WATCH,
        REVIEW,
        SCORES,
        NEXT_THEME,
        TOGGLE_ANIMATION,
        HELP,
        QUIT,
        /** Lets the coach make one move. */
        STEP,
        /** Starts practice from a move of the last game that ended. */
        PLAY_ON,
        /** Starts a game for another user on the same tiles. */
        RACE,
        /** Starts a game on another size of board. */
        CHANGE_SIZE
    }
}
