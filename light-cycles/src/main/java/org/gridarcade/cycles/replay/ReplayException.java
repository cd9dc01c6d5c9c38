package org.gridarcade.cycles.replay;

/** A replay that cannot be played. The message names the line and the cause. */
public final class ReplayException extends IllegalArgumentException {
    ReplayException(int line, String cause) {
        super("line " + line + ": " + cause);
    }
}
