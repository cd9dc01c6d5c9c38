package org.gridarcade.cycles.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Sends requests one at a time, judges the form of every reply, and passes on the broadcast that comes meanwhile. */
final class Conversation {
    static final String GAME_STATE = "GAME STATE";
    static final String GET_LEADERBOARD = "GET LEADERBOARD";
    static final String OKAY = "OKAY";
    static final Pattern LEADERBOARD_ENTRY = Pattern.compile("(\\S+):(\\d{1,18})");

    /** Every wait ends here, which leaves time to start Java and print within two minutes. */
    private static final long TIME_LIMIT_MILLIS = 105_000;

    private static final long REPLY_MILLIS = 2000;
    private static final int QUERY_TRIES = 3;

    /** Bounds the reading of queued datagrams, which under a flood would never end. */
    private static final int MAX_BACKLOG = 200;

    private static final Pattern REFUSAL = Pattern.compile("FAILED \\S.*", Pattern.DOTALL);

    /** A draw may have no winner to name. */
    private static final Pattern STATE = Pattern.compile("IDLE|WAITING|PLAYING|GAME OVER( .+)?");

    private final CheckTransport transport;
    private final Verdicts verdicts;
    private final Consumer<CheckTransport.Multicast> listener;

    Conversation(CheckTransport transport, Verdicts verdicts, Consumer<CheckTransport.Multicast> listener) {
        this.transport = transport;
        this.verdicts = verdicts;
        this.listener = listener;
    }

    long millis() {
        return transport.millis();
    }

    String state() {
        String reply = ask(Requirement.STATE_REPLY, GAME_STATE, QUERY_TRIES);
        String expected = "IDLE, WAITING, PLAYING or GAME OVER winner";
        verdicts.judge(
                Requirement.STATE_REPLY, STATE.matcher(reply).matches(), GAME_STATE, expected, Verdicts.quote(reply));
        return reply;
    }

    String leaderboard() {
        String reply = ask(Requirement.LEADERBOARD_REPLY, GET_LEADERBOARD, QUERY_TRIES);
        List<String> words = List.of(reply.split(" ", -1));
        boolean isList =
                words.get(0).equals(OKAY) && words.stream().skip(1).allMatch(LEADERBOARD_ENTRY.asMatchPredicate());
        verdicts.judge(
                Requirement.LEADERBOARD_REPLY,
                isList || REFUSAL.matcher(reply).matches(),
                GET_LEADERBOARD,
                "OKAY name:score name:score ... or FAILED reason",
                Verdicts.quote(reply));
        return reply;
    }

    static String addUserRequest(String name, String colour) {
        return "ADD USER " + name + " CYCLE COLOUR " + colour;
    }

    static String userRequest(String name, String command) {
        return "USER " + name + " " + command;
    }

    String addUser(String name, String colour) {
        return order(Requirement.ADD_USER_REPLY, addUserRequest(name, colour));
    }

    String steer(String name, String command) {
        return order(Requirement.USER_REPLY, userRequest(name, command));
    }

    /** Sends the requests that need no seat, in the name of a rider who has none, for the form of their replies. */
    void askAsStranger(String name) {
        verdicts.attempt(this::leaderboard);
        for (String command : List.of("TURN clockwise", "GO slower", "JETWALL on")) {
            verdicts.attempt(() -> steer(name, command));
        }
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

    /** A request that changes something is sent only once, since it may be the reply that was lost. */
    private String order(Requirement requirement, String request) {
        String reply = ask(requirement, request, 1);
        boolean isWellFormed = reply.equals(OKAY) || REFUSAL.matcher(reply).matches();
        verdicts.judge(requirement, isWellFormed, request, "OKAY or FAILED reason", Verdicts.quote(reply));
        return reply;
    }

    private String ask(Requirement requirement, String request, int tries) {
        for (int i = 0; i < tries; i++) {
            listen(0);
            transport.send(request);
            long until = millis() + REPLY_MILLIS;
            do {
                if (receive(until).orElse(null) instanceof CheckTransport.Answer answer) {
                    return withoutPadding(answer.text());
                }
            } while (millis() < until);
        }
        verdicts.failed(requirement, request, "a reply", "nothing in " + tries * REPLY_MILLIS / 1000 + " s");
        throw new CannotTryException("the server did not answer " + request);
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
