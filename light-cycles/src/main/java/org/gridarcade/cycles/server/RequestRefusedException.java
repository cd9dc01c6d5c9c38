package org.gridarcade.cycles.server;

/** A request or an operator's command that cannot be done now. The message is a reason that a person can act on. */
public final class RequestRefusedException extends RuntimeException {
    public RequestRefusedException(String reason) {
        super(reason, null, false, false);
    }
}
