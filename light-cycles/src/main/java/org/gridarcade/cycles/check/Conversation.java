package org.gridarcade.cycles.check;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Sends requests one at a time, repeats those that get no reply, judges the form of every reply, and passes on the
 * broadcast that comes meanwhile.
 */
final class Conversation {
    static final String GAME_STATE = "GAME STATE";
    static final String GET_LEADERBOARD = "GET LEADERBOARD";

    /** What became of a request for a seat. */
    enum Seat {
        GIVEN,
        REFUSED,
        UNSURE
    }

    /** Every wait ends here, which leaves time to start Java and print within two minutes. */
    private static final long TIME_LIMIT_MILLIS = 105_000;

    private static final long REPLY_MILLIS = 2000;
    private static final int MIN_TRIES = 3;

    /** The cycles ride on while the check waits, so a reply that is this much later than usual counts as lost. */
    private static final long LATE_MILLIS = 200;

    /** Bounds the reading of queued datagrams, which under a flood would never end. */
    private static final int MAX_BACKLOG = 200;

    private static final Pattern CONSENT = Pattern.compile("(?i)\\W*(ok|success|accept|added|welcome)");
    private static final Pattern REFUSAL = Pattern.compile("(?i)\\b(fail|err|not?\\b|refus|reject|denied|taken)");

    /** The requests of one kind that have gone unanswered in a row, and the time spent waiting for them. */
    private record Silence(int tries, long millis) {
        Silence plus(Silence more) {
            return new Silence(tries + more.tries, millis + more.millis);
        }
    }

    private final CheckTransport transport;
    private final Verdicts verdicts;
    private final Consumer<CheckTransport.Multicast> listener;
    private final Map<String, Silence> silences = new HashMap<>();

    /** Kinds that have failed for want of a reply. They are still sent, but once, and hardly waited for. */
    private final Set<ReplyForm> unanswered = EnumSet.noneOf(ReplyForm.class);

    private boolean hasAnswered;
    private long roundTripMillis = REPLY_MILLIS;

    /** The form of the last reply that did not come in time, and until when it still may. */
    private ReplyForm overdue = ReplyForm.STATE;

    private long overdueUntil;

    Conversation(CheckTransport transport, Verdicts verdicts, Consumer<CheckTransport.Multicast> listener) {
        this.transport = transport;
        this.verdicts = verdicts;
        this.listener = listener;
    }

    long millis() {
        return transport.millis();
    }

    State state() {
        return new State(ask(ReplyForm.STATE, GAME_STATE).orElse(""));
    }

    boolean answersState() {
        return !unanswered.contains(ReplyForm.STATE);
    }

    String leaderboard() {
        return ask(ReplyForm.LEADERBOARD, GET_LEADERBOARD).orElse("");
    }

    static String addUserRequest(String name, String colour) {
        return "ADD USER " + name + " CYCLE COLOUR " + colour;
    }

    static String userRequest(String name, String command) {
        return "USER " + name + " " + command;
    }

    /** A repeated request is also refused if the first took the seat, so that refusal proves nothing. */
    Seat takeSeat(String name, String colour) {
        // A late reply to something else would pass for this one's.
        listen(overdueUntil - millis());
        String request = addUserRequest(name, colour);
        Optional<String> first = askOnce(ReplyForm.ADD_USER, request, REPLY_MILLIS);
        Optional<String> last = first;
        while (last.isEmpty() && !unanswered.contains(ReplyForm.ADD_USER)) {
            last = askOnce(ReplyForm.ADD_USER, request, REPLY_MILLIS);
        }
        if (CONSENT.matcher(last.orElse("")).lookingAt()) {
            return Seat.GIVEN;
        }
        return REFUSAL.matcher(first.orElse("")).find() ? Seat.REFUSED : Seat.UNSURE;
    }

    /** Asks for a seat where none is free, for the form of the reply. */
    void askForTakenSeat(String name) {
        ask(ReplyForm.ADD_USER, addUserRequest(name, "red"));
    }

    /** Gives a command that does no harm if it is obeyed twice, until it is answered. */
    Optional<String> steer(String name, String command) {
        return ask(ReplyForm.USER, userRequest(name, command));
    }

    /** Gives a command once. With no reply, only the broadcast can tell whether it was obeyed. */
    Optional<String> steerOnce(String name, String command) {
        return askOnce(ReplyForm.USER, userRequest(name, command), patience());
    }

    /** Sends the requests that need no seat, in the name of a rider who has none, for the form of their replies. */
    void askAsStranger(String name) {
        leaderboard();
        List.of("TURN clockwise", "GO slower", "JETWALL on").forEach(command -> steer(name, command));
    }

    /** Listens to the broadcast for a while. Replies that nobody waits for any more are dropped. */
    void listen(long millis) {
        long until = millis() + millis;
        while (millis() < until) {
            receive(until);
        }
        int read = 0;
        while (read < MAX_BACKLOG && receive(until).isPresent()) {
            read++;
        }
    }

    private long patience() {
        return Math.min(REPLY_MILLIS, LATE_MILLIS + 2 * roundTripMillis);
    }

    private Optional<String> ask(ReplyForm form, String request) {
        Optional<String> reply;
        do {
            reply = askOnce(form, request, patience());
        } while (reply.isEmpty() && !unanswered.contains(form));
        return reply;
    }

    private Optional<String> askOnce(ReplyForm form, String request, long patience) {
        listen(0);
        long sent = millis();
        transport.send(request);
        long wait = unanswered.contains(form) ? LATE_MILLIS / 10 + roundTripMillis : patience;
        Optional<String> reply = awaitReply(form, sent + wait);
        String kind = form == ReplyForm.USER ? request.split(" ", -1)[2] : form.name();
        if (reply.isPresent()) {
            hasAnswered = true;
            roundTripMillis = millis() - sent;
            silences.remove(kind);
            verdicts.judge(
                    form.requirement, form.fits(reply.get()), request, form.expected, Verdicts.quote(reply.get()));
        } else {
            overdue = form;
            overdueUntil = sent + (unanswered.contains(form) ? LATE_MILLIS : REPLY_MILLIS);
            judgeSilence(form, request, silences.merge(kind, new Silence(1, wait), Silence::plus));
        }
        return reply;
    }

    /** Replies carry no number, so only its form can show that one belongs to an earlier request. */
    private Optional<String> awaitReply(ReplyForm form, long until) {
        do {
            if (receive(until).orElse(null) instanceof CheckTransport.Answer answer) {
                String reply = withoutPadding(answer.text());
                if (millis() >= overdueUntil || form.fits(reply) || !overdue.fits(reply)) {
                    return Optional.of(reply);
                }
            }
        } while (millis() < until);
        return Optional.empty();
    }

    private void judgeSilence(ReplyForm form, String request, Silence silence) {
        if (silence.tries() < MIN_TRIES || silence.millis() < REPLY_MILLIS) {
            return;
        }
        unanswered.add(form);
        String got = "nothing in " + silence.tries() + " tries";
        if (hasAnswered) {
            verdicts.failed(form.requirement, request, "a reply", got);
            return;
        }
        String found = transport.acceptsTcp()
                ? "the port takes TCP connections, but does not answer UDP, which the check speaks"
                : "nothing answers on that port, by UDP or TCP";
        verdicts.failed(form.requirement, request, "a reply", got + ": " + found);
        throw new CannotTryException(found);
    }

    private Optional<CheckTransport.Incoming> receive(long until) {
        if (millis() >= TIME_LIMIT_MILLIS) {
            throw new CannotTryException("the check ran out of time");
        }
        Optional<CheckTransport.Incoming> datagram = transport.receive(until);
        if (datagram.orElse(null) instanceof CheckTransport.Multicast multicast) {
            listener.accept(multicast);
        }
        return datagram;
    }

    /** How a datagram ends is left open, so line ends, spaces and NULs there do not count. */
    static String withoutPadding(String text) {
        int end = text.length();
        while (end > 0 && " \r\n\0".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
