package org.gridarcade.cycles.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.gridarcade.cycles.check.Conversation.Seat;
import org.gridarcade.cycles.check.State.Meaning;
import org.gridarcade.cycles.rules.Grid;

/** Takes every free seat of a waiting server, trying a taken name and a taken colour on the way. */
final class LobbyTrials {
    /** How a colour is written is left open, so each of these is offered until one is accepted. */
    private static final List<String> COLOURS = List.of(("red green blue yellow cyan magenta orange pink white gray"
                    + " purple lime brown black #E03030 #30E030 #3030E0 #E0E030 #30E0E0 #E030E0 #E09030 #9030E0"
                    + " #309060 #906030 #A0A0F0")
            .split(" "));

    private static final long POLL_MILLIS = 50;
    private static final long WAITING_MILLIS = 15_000;
    private static final long START_MILLIS = 45_000;

    /** Names end in a letter, and a request with an unsure outcome uses one up. */
    private static final int MAX_NAMES = 20;

    private final Conversation server;
    private final BroadcastLog log;
    private final Verdicts verdicts;
    private final String namePrefix;
    private final Deque<String> colours = new ArrayDeque<>(COLOURS);
    private final Map<String, Seat> riders = new LinkedHashMap<>();
    private int seated;

    LobbyTrials(Conversation server, BroadcastLog log, Verdicts verdicts, String namePrefix) {
        this.server = server;
        this.log = log;
        this.verdicts = verdicts;
        this.namePrefix = namePrefix;
    }

    /** Returns the names that have or may have a seat, once their game is being played. */
    Map<String, Seat> joinGame() {
        server.state();
        server.askAsStranger(strangerName());
        State lobby = awaitState(state -> state.mayBe(Meaning.WAITING), WAITING_MILLIS);
        tryDuplicates();
        while (canOffer()) {
            offer(colours.remove());
        }
        if (riders.isEmpty()) {
            String reason = lobby.is(Meaning.WAITING) ? "gave no seat" : "was not waiting for riders";
            throw new CannotTryException("the server " + reason + ": it says " + Verdicts.quote(lobby.text()));
        }
        for (Requirement unique : List.of(Requirement.UNIQUE_NAMES, Requirement.UNIQUE_COLOURS)) {
            verdicts.notTried(unique, "it needs two free seats, and a clear yes or no to ADD USER");
        }
        State last = awaitState(this::hasStarted, START_MILLIS);
        if (!hasStarted(last)) {
            throw new CannotTryException("the game did not start with " + seated + " of the check's riders: it says "
                    + Verdicts.quote(last.text()));
        }
        return riders;
    }

    /** A name that never gets a seat. */
    String strangerName() {
        return namePrefix + "z";
    }

    private String nextName() {
        return namePrefix + (char) ('a' + riders.size());
    }

    private boolean canOffer() {
        return !colours.isEmpty() && seated <= Grid.MAX_RIDERS && riders.size() < MAX_NAMES && mayGiveSeats(state());
    }

    /** A server may stay idle until its first rider comes. */
    private static boolean mayGiveSeats(State state) {
        return state.mayBe(Meaning.WAITING) || state.is(Meaning.IDLE);
    }

    private boolean hasStarted(State state) {
        return state.is(Meaning.PLAYING)
                || (state.is(Meaning.UNCLEAR) && !log.tracks().isEmpty());
    }

    /** Asks for a seat under a new name. */
    private Seat offer(String colour) {
        Seat seat = server.takeSeat(nextName(), colour);
        if (seat != Seat.REFUSED) {
            riders.put(nextName(), seat);
        }
        seated += seat == Seat.GIVEN ? 1 : 0;
        return seat;
    }

    private void tryDuplicates() {
        while (canOffer()) {
            String name = nextName();
            String colour = colours.remove();
            if (offer(colour) == Seat.GIVEN) {
                tryDuplicatesOf(name, colour);
                return;
            }
        }
    }

    /**
     * A refusal's words are the server's own, so it proves something only if the same request is accepted once the
     * duplicate in it is replaced.
     */
    private void tryDuplicatesOf(String takenName, String takenColour) {
        Seat sameColour = Seat.UNSURE;
        for (int i = 0; i < 2 && sameColour == Seat.UNSURE && canOffer(); i++) {
            String sent = Conversation.addUserRequest(nextName(), takenColour);
            sameColour = offer(takenColour);
            if (sameColour == Seat.GIVEN) {
                String expected = "FAILED, as " + takenName + " has that colour";
                verdicts.failed(Requirement.UNIQUE_COLOURS, sent, expected, "a seat");
            }
        }
        while (canOffer()) {
            String colour = colours.remove();
            Seat sameName = server.takeSeat(takenName, colour);
            if (sameName != Seat.REFUSED) {
                log.expectNamesake(takenName);
            }
            if (sameName == Seat.GIVEN) {
                String sent = Conversation.addUserRequest(takenName, colour);
                verdicts.failed(Requirement.UNIQUE_NAMES, sent, "FAILED, as that name is taken", "a seat");
            }
            if (sameName == Seat.GIVEN || offer(colour) == Seat.GIVEN) {
                if (sameColour == Seat.REFUSED) {
                    verdicts.met(Requirement.UNIQUE_COLOURS);
                }
                if (sameName != Seat.UNSURE) {
                    verdicts.met(Requirement.UNIQUE_NAMES);
                    return;
                }
            }
        }
    }

    /** What a server broadcasts in its lobby is no part of the game. */
    private State state() {
        State state = server.state();
        if (state.is(Meaning.WAITING)) {
            log.clear();
        }
        return state;
    }

    /** Returns the wanted state, or the last one when the time is up. */
    private State awaitState(Predicate<State> isWanted, long millis) {
        long until = server.millis() + millis;
        State state = state();
        while (!isWanted.test(state) && server.millis() < until) {
            server.listen(POLL_MILLIS);
            state = state();
        }
        return state;
    }
}
