package org.gridarcade.gt2048.input;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;

/** What the player asked for, by a typed line or a key. */
public sealed interface Command {
    /** Slides the tiles. */
    record Move(Direction direction) implements Command {}

    /** Starts a game for this user. */
    record PlayAs(Username user) implements Command {}

    /** Starts a game for this user on the last game's tiles. */
    record Race(Username user) implements Command {}

    /** Starts a game with this many cells a side. */
    record Resize(int size) implements Command {}

    /** Starts practice from this move, counted from 1, of the last game that ended. */
    record PlayFrom(int move) implements Command {}

    /** Input that is no command; {@code reason} is a sentence for the player. */
    record Invalid(String reason) implements Command {}

    /** The commands without an argument. */
    enum Simple implements Command {
        /** Starts another game for the same user. */
        PLAY,
        /** Asks for a username, and starts a game for it. */
        CHANGE_PLAYER,
        /** Goes on after a win. */
        CONTINUE,
        UNDO,
        HINT,
        /** Lets the coach play. */
        WATCH,
        REVIEW,
        /** Shows the game's code. */
        CODE,
        SCORES,
        NEXT_THEME,
        TOGGLE_ANIMATION,
        HELP,
        QUIT,
        /** Lets the coach make one move. */
        STEP,
        /** Asks for a size of board, and starts a game on it. */
        CHANGE_SIZE
    }
}
