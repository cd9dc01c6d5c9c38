package org.gridarcade.cycles.server;

/**
 * Says that a room's {@link LineReport} may be out of date. Writing one is costly and most frames change nothing in it,
 * so each part of the room that it describes raises this flag when it changes.
 */
final class ChangeFlag {
    private boolean raised;

    void raise() {
        raised = true;
    }

    /** Lowers the flag, and says whether it was raised. */
    boolean take() {
        boolean wasRaised = raised;
        raised = false;
        return wasRaised;
    }
}
