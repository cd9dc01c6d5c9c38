package org.gridarcade.cycles.line;

import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.rules.RuleSet;

/** What a client can ask once it has switched the feature {@code line} on. */
public sealed interface LineRequest {
    /** One constant for each type of request, since Java 17 checks that a switch is complete only over an enum. */
    enum Type {
        RIDE,
        READY,
        FIND_ROOM,
        CLAIM_HOST,
        FORWARD,
        SKIP,
        BEGIN,
        SET_SEATS,
        SET_BOTS,
        SET_MATCH,
        SET_RULES,
        KICK
    }

    Type type();

    /** The request as it is sent. */
    String text();

    /**
     * Reads a line from a client; empty if it does not begin with a keyword of this feature.
     *
     * @throws ProtocolException with a reason for the sender, if the rest of the line does not suit its keyword
     */
    static Optional<LineRequest> parse(String line) {
        return LineRequestParser.parse(line);
    }

    /**
     * {@code RIDE}: joins the room's line, for game after game. The reply is the rider's colour.
     *
     * @param colour empty for any that is free
     */
    record Ride(Name name, Optional<Colour> colour) implements LineRequest {
        @Override
        public Type type() {
            return Type.RIDE;
        }

        @Override
        public String text() {
            return "RIDE " + name + " " + colour.map(Colour::toString).orElse("any");
        }
    }

    /** {@code READY}: the sender's riders are ready for the next game. */
    record Ready() implements LineRequest {
        @Override
        public Type type() {
            return Type.READY;
        }

        @Override
        public String text() {
            return "READY";
        }
    }

    /** {@code FIND}: moves the sender to a public room with a seat to spare. */
    record FindRoom() implements LineRequest {
        @Override
        public Type type() {
            return Type.FIND_ROOM;
        }

        @Override
        public String text() {
            return "FIND";
        }
    }

    /** {@code HOST}: makes the sender the host of the main room, if the server was started with this key. */
    record ClaimHost(String key) implements LineRequest {
        @Override
        public Type type() {
            return Type.CLAIM_HOST;
        }

        @Override
        public String text() {
            return "HOST " + key;
        }
    }

    /** {@code FORWARD}: plays the rest of the game faster, for someone who is out and alone with the bots. */
    record Forward() implements LineRequest {
        @Override
        public Type type() {
            return Type.FORWARD;
        }

        @Override
        public String text() {
            return "FORWARD";
        }
    }

    /** {@code SKIP}: like {@link Forward}, but too fast to watch. */
    record Skip() implements LineRequest {
        @Override
        public Type type() {
            return Type.SKIP;
        }

        @Override
        public String text() {
            return "SKIP";
        }
    }

    /** What only a room's host may ask. */
    sealed interface HostRequest extends LineRequest {}

    /** {@code BEGIN}: starts a game now, with whoever is there. */
    record Begin() implements HostRequest {
        @Override
        public Type type() {
            return Type.BEGIN;
        }

        @Override
        public String text() {
            return "BEGIN";
        }
    }

    /** {@code SET seats}: how many may ride in a game. */
    record SetSeats(int seats) implements HostRequest {
        /** The seats of a duel. */
        public static final int MIN = 2;

        @Override
        public Type type() {
            return Type.SET_SEATS;
        }

        @Override
        public String text() {
            return "SET seats " + seats;
        }
    }

    /** {@code SET bots}: how many bots ride, in seats that no person wants. */
    record SetBots(int count, Level level) implements HostRequest {
        @Override
        public Type type() {
            return Type.SET_BOTS;
        }

        @Override
        public String text() {
            return "SET bots " + count + " " + level;
        }
    }

    /** {@code SET match}: the points that win a match; 0 for no match. */
    record SetMatch(int target) implements HostRequest {
        public static final int MAX = 999;

        @Override
        public Type type() {
            return Type.SET_MATCH;
        }

        @Override
        public String text() {
            return "SET match " + target;
        }
    }

    /** {@code SET rules}: the rules from the next game on. */
    record SetRules(RuleSet rules) implements HostRequest {
        @Override
        public Type type() {
            return Type.SET_RULES;
        }

        @Override
        public String text() {
            return "SET rules " + rules;
        }
    }

    /** {@code KICK}: takes a rider out of the line and the game. */
    record Kick(Name name) implements HostRequest {
        @Override
        public Type type() {
            return Type.KICK;
        }

        @Override
        public String text() {
            return "KICK " + name;
        }
    }
}
