package org.gridarcade.cycles.protocol;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.Command;

/** What a client asks of a server. */
public sealed interface Request {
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

    /** Takes a seat. */
    record AddUser(Rider rider) implements Request {
        @Override
        public String text() {
            return "ADD USER " + rider.name() + " CYCLE COLOUR " + rider.colour();
        }
    }

    /** Asks for the {@link Phase}. */
    record GameState() implements Request {
        @Override
        public String text() {
            return "GAME STATE";
        }
    }

    /** Asks for the ten best wins. */
    record GetLeaderboard() implements Request {
        @Override
        public String text() {
            return "GET LEADERBOARD";
        }
    }

    /**
     * Steers a cycle.
     *
     * @param frame the frame that the command is meant for; empty in the classic protocol, for the next one
     */
    record Steer(Name name, Command command, OptionalInt frame) implements Request {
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
     * Starts the feed.
     *
     * @param secret from an earlier {@code HELLO}, to return to its seats
     */
    record Hello(Optional<String> secret) implements Request {
        @Override
        public String text() {
            return "HELLO " + Protocol.VERSION
                    + secret.map(known -> " " + known).orElse("");
        }
    }

    /** Switches features on for this connection. Those that this version does not know are left out when read. */
    record Use(Set<Feature> features) implements Request {
        public Use {
            features = Set.copyOf(features);
        }

        @Override
        public String text() {
            return Words.line("USE", features.stream().sorted().toList(), Feature::toString);
        }
    }

    /** Asks for the public rooms. */
    record ListRooms() implements Request {
        @Override
        public String text() {
            return "ROOMS";
        }
    }

    /** Opens a room and moves the sender there. A private one is not listed. */
    record CreateRoom(int seats, boolean isPrivate) implements Request {
        @Override
        public String text() {
            return "CREATE " + seats + (isPrivate ? " private" : " public");
        }
    }

    /** Moves the sender to a room. */
    record EnterRoom(RoomCode code) implements Request {
        @Override
        public String text() {
            return "ENTER " + code;
        }
    }

    /** Fills the free seats of the sender's room with bots, for one game. */
    record AddBots(String level) implements Request {
        @Override
        public String text() {
            return "BOTS " + level;
        }
    }

    /** Gives up the sender's lobby seats. */
    record Leave() implements Request {
        @Override
        public String text() {
            return "LEAVE";
        }
    }
}
