package org.gridarcade.cycles.protocol;

/** Text that does not follow the protocol. The message is a reason that a person can act on. */
public final class ProtocolException extends IllegalArgumentException {
    private final ReasonCode code;

    public ProtocolException(String reason) {
        this(ReasonCode.BAD_REQUEST, reason);
    }

    public ProtocolException(ReasonCode code, String reason) {
        super(reason);
        this.code = code;
    }

    /** The code with which a server refuses such text. */
    public ReasonCode code() {
        return code;
    }

    /** Junk can arrive thousands of times a second, and where it was noticed is of no interest. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
