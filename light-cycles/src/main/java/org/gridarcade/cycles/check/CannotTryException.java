package org.gridarcade.cycles.check;

/** Ends a trial that cannot go on, without saying that the server is at fault. */
final class CannotTryException extends RuntimeException {
    CannotTryException(String reason) {
        super(reason);
    }
}
