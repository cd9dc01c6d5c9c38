package org.gridarcade.cycles.client;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;

/** Guesses from its words why a server without reason codes refused a seat. No other client code reads a reason. */
final class ReasonGuesser {
    /** The first match decides, since a reason may go on to quote a rider called "Colour". */
    private static final Pattern SUBJECT = Pattern.compile("(?i)\\b(?:(?<colour>colou?r)|(?:user)?name)\\b");

    private static final Pattern TAKEN = Pattern.compile("(?i)\\b(?:taken|used|in use|already|exists|unique)\\b");

    private static final Pattern FULL = Pattern.compile("(?i)\\b(?:seats?|full)\\b");

    private ReasonGuesser() {}

    /** The reply to {@code ADD USER}, with a guessed code if it is a refusal that has none. */
    static Reply withCode(Reply reply) {
        return reply instanceof Reply.Failed failed && failed.code() == ReasonCode.UNKNOWN
                ? new Reply.Failed(guess(failed.reason()), failed.reason())
                : reply;
    }

    /** Whether this is how {@code ADD USER} is refused to a rider who has a seat: name taken, or no seat left. */
    static boolean suggestsAlreadySeated(Reply reply) {
        if (!(reply instanceof Reply.Failed failed)) {
            return false;
        }
        ReasonCode code = guess(failed.reason());
        return code == ReasonCode.NAME_TAKEN
                || (code == ReasonCode.UNKNOWN && FULL.matcher(failed.reason()).find());
    }

    private static ReasonCode guess(String reason) {
        Matcher subject = SUBJECT.matcher(reason);
        if (!subject.find()) {
            return ReasonCode.UNKNOWN;
        }
        boolean taken = TAKEN.matcher(reason).find();
        if (subject.group("colour") != null) {
            return taken ? ReasonCode.COLOUR_TAKEN : ReasonCode.BAD_COLOUR;
        }
        return taken ? ReasonCode.NAME_TAKEN : ReasonCode.BAD_NAME;
    }
}
