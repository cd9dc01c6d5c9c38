package org.gridarcade.cycles.protocol;

/** Text that does not follow the protocol. The message is a reason that a person can act on. */
public final class ProtocolException extends IllegalArgumentException {
    public ProtocolException(String reason) {
        super(reason);
    }

    /** Junk can arrive thousands of times a second, and where it was noticed is of no interest. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
