package org.gridarcade.cycles.server;

/** A request or an operator's command that cannot be done now. The message is a reason that a person can act on. */
public final class Refusal extends RuntimeException {
    public Refusal(String reason) {
        super(reason, null, false, false);
    }
}
