package org.gridarcade.cycles.check;

/** Ends a trial that cannot go on, without saying that the server is at fault. */
final class CannotTryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    CannotTryException(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
