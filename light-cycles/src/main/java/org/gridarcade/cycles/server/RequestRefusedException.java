package org.gridarcade.cycles.server;

import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;

/** A request or an operator's command that cannot be done now. The message is a reason that a person can act on. */
public final class RequestRefusedException extends RuntimeException {
    private final ReasonCode code;

    /** A refusal of something other than a client's request, such as an operator's command, which needs no code. */
    public RequestRefusedException(String reason) {
        this(ReasonCode.UNKNOWN, reason);
    }

    RequestRefusedException(ReasonCode code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    /** Clients without reason codes look for the word "name". */
    static RequestRefusedException nameTaken(Name name) {
        return new RequestRefusedException(ReasonCode.NAME_TAKEN, "the name " + name + " is taken: choose another");
    }

    static RequestRefusedException noSuchRider(Name name) {
        return new RequestRefusedException(ReasonCode.NO_SUCH_RIDER, "nobody called " + name + " is in this game");
    }

    ReasonCode code() {
        return code;
    }
}
