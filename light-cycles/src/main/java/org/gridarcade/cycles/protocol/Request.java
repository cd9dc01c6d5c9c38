package org.gridarcade.cycles.protocol;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.text.Words;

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

    /** The requests that are always the same words. */
    enum Simple implements Request {
        GAME_STATE("GAME STATE"),
        GET_LEADERBOARD("GET LEADERBOARD"),
        /** Asks for the public rooms. */
        ROOMS("ROOMS"),
        /** Stops riding. */
        LEAVE("LEAVE"),
        /** Stops riding, gives up the host's role, and goes to the main room. */
        LEAVE_ROOM("LEAVE room"),
        /** The sender's riders are ready for the next game. */
        READY("READY"),
        /** Moves the sender to a public room with a seat to spare. */
        FIND("FIND"),
        /** Plays the rest of the game faster, for someone who is out and alone with the bots. */
        FORWARD("FORWARD"),
        /** Like {@link #FORWARD}, but too fast to watch. */
        SKIP("SKIP"),
        /** Starts a game now, with whoever is there. */
        BEGIN("BEGIN");

        private final String text;

        Simple(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    /** {@code ADD USER}: takes a seat. */
    record AddUser(Rider rider) implements Request {
        @Override
        public String text() {
            return "ADD USER " + rider.name() + " CYCLE COLOUR " + rider.colour();
        }
    }

    /**
     * {@code USER}: steers a cycle.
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
     * {@code HELLO}: starts the feed.
     *
     * @param secret from an earlier {@code HELLO}, to go on as the same player
     */
    record Hello(Optional<String> secret) implements Request {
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
        public String text() {
            return Words.line("USE", features.stream().sorted().toList(), Feature::toString);
        }
    }

    /** {@code CREATE}: opens a room and moves the sender there. A private one is not listed. */
    record CreateRoom(int seats, boolean isPrivate) implements Request {
        @Override
        public String text() {
            return "CREATE " + seats + (isPrivate ? " private" : " public");
        }
    }

    /** {@code ENTER}: moves the sender to a room. */
    record EnterRoom(RoomCode code) implements Request {
        @Override
        public String text() {
            return "ENTER " + code;
        }
    }

    /** {@code BOTS}: votes for bots to fill the free seats of the next game. A host's vote decides. */
    record AddBots(String level) implements Request {
        @Override
        public String text() {
            return "BOTS " + level;
        }
    }

    /**
     * {@code RIDE}: joins the room's lineup, for game after game. The reply is the rider's colour.
     *
     * @param colour empty for any that is free
     */
    record Ride(Name name, Optional<Colour> colour) implements Request {
        @Override
        public String text() {
            return "RIDE " + name + " " + colour.map(Colour::toString).orElse("any");
        }
    }

    /** {@code HOST}: makes the sender the host of the main room, if the server was started with this key. */
    record ClaimHost(String key) implements Request {
        @Override
        public String text() {
            return "HOST " + key;
        }
    }

    /** {@code SET seats}: how many may ride in a game. */
    record SetSeats(int seats) implements Request {
        @Override
        public String text() {
            return "SET seats " + seats;
        }
    }

    /** {@code SET bots}: how many bots ride, in seats that no person wants. */
    record SetBots(int count, String level) implements Request {
        @Override
        public String text() {
            return "SET bots " + count + " " + level;
        }
    }

    /** {@code SET match}: the points that win a match; 0 for no match. */
    record SetMatch(int target) implements Request {
        public static final int MAX = 999;

        @Override
        public String text() {
            return "SET match " + target;
        }
    }

    /** {@code SET rules}: the rules from the next game on. */
    record SetRules(RuleSet rules) implements Request {
        @Override
        public String text() {
            return "SET rules " + rules;
        }
    }

    /** {@code KICK}: takes a rider out of the lineup and the game, and bars their player from the room. */
    record Kick(Name name) implements Request {
        @Override
        public String text() {
            return "KICK " + name;
        }
    }

    /** {@code ALLOW}: lets a barred player back. */
    record Allow(Name name) implements Request {
        @Override
        public String text() {
            return "ALLOW " + name;
        }
    }

    /** {@code FREE}: frees the name of an absent rider, and discards its points. */
    record Free(Name name) implements Request {
        @Override
        public String text() {
            return "FREE " + name;
        }
    }

    /** {@code HOLD}: while it is on, no game begins. */
    record Hold(boolean isOn) implements Request {
        @Override
        public String text() {
            return "HOLD " + Fields.write(isOn);
        }
    }

    /** {@code LOCK}: while it is on, nobody new enters. */
    record Lock(boolean isOn) implements Request {
        @Override
        public String text() {
            return "LOCK " + Fields.write(isOn);
        }
    }

    /** {@code PASS}: hands the host's role to a rider's player. */
    record Pass(Name name) implements Request {
        @Override
        public String text() {
            return "PASS " + name;
        }
    }

    /** {@code SET teams}: how many teams there are; 0 for none. */
    record SetTeams(int count) implements Request {
        @Override
        public String text() {
            return "SET teams " + count;
        }
    }

    /** {@code SET team}: moves a rider to a team, numbered from 0. */
    record SetTeam(Name name, int team) implements Request {
        @Override
        public String text() {
            return "SET team " + name + " " + team;
        }
    }
}
