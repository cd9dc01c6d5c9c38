package org.gridarcade.cycles.protocol;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.text.Words;

/** What a client asks of a server. */
public sealed interface Request {
    /**
     * One constant for each type of request. Java 17 checks that a {@code switch} covers an enum, but cannot switch on
     * a sealed type. Later versions will add constants.
     */
    enum Kind {
        ADD_USER,
        GAME_STATE,
        GET_LEADERBOARD,
        STEER,
        HELLO,
        USE,
        LIST_ROOMS,
        CREATE_ROOM,
        ENTER_ROOM,
        ADD_BOTS,
        LEAVE
    }

    /** Which type of request this is. */
    Kind kind();

    /** The request as it is sent. */
    String text();

    /**
     * Reads a line from a client.
     *
     * @throws ProtocolException with a reason for the sender, if the line is not a request
     */
    static Request parse(String line) {
        return RequestParser.parse(line);
    }

    /** {@code ADD USER}: takes a seat. */
    record AddUser(Rider rider) implements Request {
        @Override
        public Kind kind() {
            return Kind.ADD_USER;
        }

        @Override
        public String text() {
            return "ADD USER " + rider.name() + " CYCLE COLOUR " + rider.colour();
        }
    }

    /** {@code GAME STATE}: asks for the {@link Phase}. */
    record GameState() implements Request {
        @Override
        public Kind kind() {
            return Kind.GAME_STATE;
        }

        @Override
        public String text() {
            return "GAME STATE";
        }
    }

    /** {@code GET LEADERBOARD}: asks for the ten best wins. */
    record GetLeaderboard() implements Request {
        @Override
        public Kind kind() {
            return Kind.GET_LEADERBOARD;
        }

        @Override
        public String text() {
            return "GET LEADERBOARD";
        }
    }

    /**
     * {@code USER}: steers a cycle.
     *
     * @param frame the frame that the command is meant for; empty in the classic protocol, for the next one
     */
    record Steer(Name name, Command command, OptionalInt frame) implements Request {
        @Override
        public Kind kind() {
            return Kind.STEER;
        }

        @Override
        public String text() {
            String action = switch (command) {
                case CLOCKWISE -> "TURN clockwise";
                case ANTICLOCKWISE -> "TURN anticlockwise";
                case FASTER -> "GO faster";
                case SLOWER -> "GO slower";
                case WALL_ON -> "JETWALL on";
                case WALL_OFF -> "JETWALL off";
            };
            return "USER " + name + " " + action + (frame.isPresent() ? " AT " + frame.getAsInt() : "");
        }
    }

    /**
     * {@code HELLO}: starts the feed.
     *
     * @param secret from an earlier {@code HELLO}, to return to its seats
     */
    record Hello(Optional<String> secret) implements Request {
        @Override
        public Kind kind() {
            return Kind.HELLO;
        }

        @Override
        public String text() {
            return "HELLO " + Protocol.VERSION
                    + secret.map(known -> " " + known).orElse("");
        }
    }

    /** {@code USE}: switches features on for this connection. Unknown ones are left out when it is read. */
    record Use(Set<Feature> features) implements Request {
        public Use {
            features = Set.copyOf(features);
        }

        @Override
        public Kind kind() {
            return Kind.USE;
        }

        @Override
        public String text() {
            return Words.line("USE", features.stream().sorted().toList(), Feature::toString);
        }
    }

    /** {@code ROOMS}: asks for the public rooms. */
    record ListRooms() implements Request {
        @Override
        public Kind kind() {
            return Kind.LIST_ROOMS;
        }

        @Override
        public String text() {
            return "ROOMS";
        }
    }

    /** {@code CREATE}: opens a room and moves the sender there. A private one is not listed. */
    record CreateRoom(int seats, boolean isPrivate) implements Request {
        @Override
        public Kind kind() {
            return Kind.CREATE_ROOM;
        }

        @Override
        public String text() {
            return "CREATE " + seats + (isPrivate ? " private" : " public");
        }
    }

    /** {@code ENTER}: moves the sender to a room. */
    record EnterRoom(RoomCode code) implements Request {
        @Override
        public Kind kind() {
            return Kind.ENTER_ROOM;
        }

        @Override
        public String text() {
            return "ENTER " + code;
        }
    }

    /** {@code BOTS}: fills the free seats of the sender's room with bots, for one game. */
    record AddBots(String level) implements Request {
        @Override
        public Kind kind() {
            return Kind.ADD_BOTS;
        }

        @Override
        public String text() {
            return "BOTS " + level;
        }
    }

    /** {@code LEAVE}: gives up the sender's lobby seats. */
    record Leave() implements Request {
        @Override
        public Kind kind() {
            return Kind.LEAVE;
        }

        @Override
        public String text() {
            return "LEAVE";
        }
    }
}
