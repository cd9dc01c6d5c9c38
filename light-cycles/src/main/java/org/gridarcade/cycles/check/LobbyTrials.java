package org.gridarcade.cycles.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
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

    private final Conversation server;
    private final Verdicts verdicts;
    private final String namePrefix;
    private final Deque<String> colours = new ArrayDeque<>(COLOURS);
    private final List<String> seated = new ArrayList<>();
    private String lastRefusal = "";

    LobbyTrials(Conversation server, Verdicts verdicts, String namePrefix) {
        this.server = server;
        this.verdicts = verdicts;
        this.namePrefix = namePrefix;
    }

    /** Returns the names of the check's riders, once their game is being played. */
    List<String> joinGame() {
        String state = server.state();
        server.askAsStranger(strangerName());
        if (!state.equals("WAITING")) {
            awaitState("WAITING", WAITING_MILLIS, "the server was not waiting for riders");
        }
        String firstColour = seatRider().orElseThrow(() -> new CannotTryException("no seat was given: " + lastRefusal));
        verdicts.attempt(() -> tryDuplicates(firstColour), Requirement.UNIQUE_NAMES, Requirement.UNIQUE_COLOURS);
        boolean hasSeat = true;
        while (hasSeat && seated.size() <= Grid.MAX_RIDERS) {
            hasSeat = seatRider().isPresent();
        }
        if (verdicts.hasFailed(Requirement.UNIQUE_NAMES)) {
            throw new CannotTryException("two riders share a name, so the broadcast cannot tell them apart");
        }
        awaitState("PLAYING", START_MILLIS, "the game did not start with " + seated.size() + " of the check's riders");
        return List.copyOf(seated);
    }

    /** A name that never gets a seat. */
    String strangerName() {
        return namePrefix + "z";
    }

    private String nextName() {
        return namePrefix + (char) ('a' + seated.size());
    }

    /** Seats one more rider, and returns its colour. */
    private Optional<String> seatRider() {
        while (!colours.isEmpty() && server.state().equals("WAITING")) {
            String colour = colours.remove();
            if (offer(nextName(), colour)) {
                seated.add(nextName());
                return Optional.of(colour);
            }
        }
        return Optional.empty();
    }

    private boolean offer(String name, String colour) {
        String reply = server.addUser(name, colour);
        boolean isAccepted = reply.startsWith(Conversation.OKAY);
        if (!isAccepted) {
            lastRefusal = Verdicts.quote(reply);
        }
        return isAccepted;
    }

    /**
     * A refusal's words are the server's own, so it proves something only if the same request is accepted once the
     * duplicate in it is replaced.
     */
    private void tryDuplicates(String takenColour) {
        String takenName = seated.get(0);
        if (server.state().equals("WAITING") && offer(nextName(), takenColour)) {
            String sent = Conversation.addUserRequest(nextName(), takenColour);
            verdicts.failed(Requirement.UNIQUE_COLOURS, sent, "FAILED, as " + takenName + " has that colour", "OKAY");
            seated.add(nextName());
        }
        while (!colours.isEmpty() && server.state().equals("WAITING")) {
            String colour = colours.remove();
            if (offer(takenName, colour)) {
                String sent = Conversation.addUserRequest(takenName, colour);
                verdicts.failed(Requirement.UNIQUE_NAMES, sent, "FAILED, as that name is taken", "OKAY");
                return;
            }
            if (offer(nextName(), colour)) {
                seated.add(nextName());
                verdicts.met(Requirement.UNIQUE_NAMES);
                verdicts.met(Requirement.UNIQUE_COLOURS);
                return;
            }
        }
        throw new CannotTryException("it needs two free seats");
    }

    private void awaitState(String wanted, long millis, String otherwise) {
        long until = server.millis() + millis;
        for (String state = server.state(); !state.equals(wanted); state = server.state()) {
            if (server.millis() >= until) {
                throw new CannotTryException(otherwise + ": it says " + Verdicts.quote(state));
            }
            server.listen(POLL_MILLIS);
        }
    }
}
