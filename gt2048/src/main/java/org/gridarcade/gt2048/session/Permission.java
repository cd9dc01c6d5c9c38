package org.gridarcade.gt2048.session;

/** Whether a command may be carried out now, and if not, why. */
public enum Permission {
    ALLOWED,
    /** Allowed once the player has said yes, since something would be lost. */
    ASK_FIRST,
    NEEDS_GAME_IN_PROGRESS,
    NEEDS_GAME_ENDED,
    NEEDS_WON_GAME,
    NEEDS_LOGIN,
    /** The coach does not know this size of board. */
    NEEDS_COACH;

    /** The sentence that both front ends give for {@link #NEEDS_COACH}. */
    public static final String NO_COACH = "The coach is not available on this size: it knows only 4 x 4.";

    /** Whether prompts and the key legend list the command. */
    public boolean isOffered() {
        return this == ALLOWED || this == ASK_FIRST;
    }
}
