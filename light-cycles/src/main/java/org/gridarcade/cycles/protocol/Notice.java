package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.text.Words;

/** One line of the feed: news that the server sends unasked to a client that has said {@code HELLO}. */
public sealed interface Notice {
    /** The notice as it is sent. */
    String text();

    /** The lines that are sent for it: {@link #text}, after any {@code TEAMS} and {@code RULES} of a game. */
    default List<String> lines() {
        return List.of(text());
    }

    /**
     * Reads a line from a server; empty if it is anything but a well-formed notice that this version knows. One line
     * cannot tell a game's rules: a {@link NoticeReader} does.
     */
    static Optional<Notice> parse(String line) {
        return NoticeParser.parse(line);
    }

    /** {@code ROOM}: names the room that the notices after it are about. */
    record Room(RoomCode code, boolean isPrivate) implements Notice {
        @Override
        public String text() {
            return "ROOM " + code + (isPrivate ? " private" : " public");
        }
    }

    /**
     * {@code LOBBY}: seats are being filled.
     *
     * @param seats 0 while the server is idle
     */
    record Lobby(int seats, List<Rider> riders) implements Notice {
        @Override
        public String text() {
            return Words.line("LOBBY " + seats, riders, Fields::write);
        }
    }

    /** {@code START}: a game is set up or joined late. It has the riders in number order, and where each is now. */
    record Start(Timing timing, List<Rider> riders, List<CycleState> cycles, Teams teams) implements Notice {
        /** A game in which everyone rides alone. */
        public Start(Timing timing, List<Rider> riders, List<CycleState> cycles) {
            this(timing, riders, cycles, Teams.NONE);
        }

        @Override
        public String text() {
            return Words.line(
                    "START " + timing.launchFrame() + " " + timing.frameLimit(),
                    cycles,
                    cycle -> Fields.write(riders.get(cycle.rider())) + "," + Fields.write(cycle));
        }

        @Override
        public List<String> lines() {
            List<String> lines = new ArrayList<>(List.of(text()));
            if (!timing.rules().isClassic()) {
                lines.add(0, Fields.write(timing.rules()));
            }
            if (!teams.isNone()) {
                lines.add(0, Words.line("TEAMS", teams.ofRiders(), String::valueOf));
            }
            return lines;
        }
    }

    /** {@code COUNT}: the countdown runs. */
    record Count(int framesLeft) implements Notice {
        @Override
        public String text() {
            return "COUNT " + framesLeft;
        }
    }

    /** {@code FRAME}: a frame was played. */
    record Played(Frame frame) implements Notice {
        @Override
        public String text() {
            return Words.line(
                    "FRAME " + frame.number(), frame.cycles(), cycle -> cycle.rider() + "," + Fields.write(cycle));
        }
    }

    /** {@code WALLS}: walls that a rider laid before this client was listening. */
    record Laid(int rider, List<Wall> walls) implements Notice {
        @Override
        public String text() {
            return Words.line("WALLS " + rider, walls, Fields::write);
        }
    }

    /** {@code DEREZ}: a rider is out. */
    record Derezzed(Derez derez) implements Notice {
        @Override
        public String text() {
            return "DEREZ " + derez.rider() + " " + derez.x() + " " + derez.y() + " " + Fields.write(derez.cause())
                    + " " + derez.other();
        }
    }

    /** {@code TALLY}: who has won the most games in this room. */
    record Tally(List<Score> wins) implements Notice {
        @Override
        public String text() {
            return Words.line("TALLY", wins, Score::toString);
        }
    }

    /** {@code OVER}: the game has ended. */
    record Over(Outcome outcome) implements Notice {
        @Override
        public String text() {
            return "OVER " + Fields.write(outcome.winner()) + " " + outcome.score() + " " + outcome.frames() + " "
                    + outcome.walls();
        }
    }

    // The notices from here on are sent only after USE line: on entering a room, and when they change.

    /**
     * {@code SETTINGS}: the choices that last from game to game.
     *
     * @param seats 0 while the server is idle
     * @param matchTarget 0 for no match
     * @param rules those of the next game, known by name alone: its figures come when it starts
     * @param teams 0 if everyone rides alone
     */
    record Settings(int seats, int bots, String level, int matchTarget, RuleSet rules, int teams) implements Notice {
        @Override
        public String text() {
            return "SETTINGS " + seats + " " + bots + " " + level + " " + matchTarget + " " + rules
                    + (teams == 0 ? "" : " " + teams);
        }
    }

    /**
     * {@code HOST}: who may change the settings.
     *
     * @param name the host's first rider, if they have one
     * @param isStandIn whether they are the host only until the true one returns
     */
    record Host(Who who, Optional<Name> name, boolean isStandIn) implements Notice {
        /** The host, as seen by the client that is told. */
        public enum Who {
            YOU,
            OTHER,
            OPERATOR,
            NOBODY
        }

        @Override
        public String text() {
            return "HOST " + Fields.write(who) + " " + Fields.write(name) + (isStandIn ? " stand-in" : "");
        }
    }

    /**
     * {@code NEXT}: the next game as it stands.
     *
     * @param framesLeft on the timer that starts it, if that runs
     * @param missing how many more riders it needs before it can start by itself
     * @param waiting how many people are in line behind its riders
     * @param watching how many clients in the room have no rider
     */
    record Next(OptionalInt framesLeft, int missing, int waiting, int watching, List<NextRider> riders)
            implements Notice {
        @Override
        public String text() {
            return Words.line(
                    "NEXT " + Fields.write(framesLeft) + " " + missing + " " + waiting + " " + watching,
                    riders,
                    NextRider::text);
        }
    }

    /** {@code QUEUE}: for the host, the first of those who are in line behind the next game's riders. */
    record Queue(List<Name> names) implements Notice {
        @Override
        public String text() {
            return Words.line("QUEUE", names, Name::toString);
        }
    }

    /** {@code PLACES}: all of this client's own riders. */
    record Places(List<Place> places) implements Notice {
        @Override
        public String text() {
            return Words.line("PLACES", places, Place::text);
        }
    }

    /** {@code DROPPED}: one of this client's riders has been taken out of the lineup. */
    record Dropped(Name name, Dropped.Reason reason) implements Notice {
        /** Why a rider was taken out. */
        public enum Reason {
            /** They gave no command in two whole games. */
            IDLE,
            KICKED,
            /** Their connection was lost for too long. */
            AWAY
        }

        @Override
        public String text() {
            return "DROPPED " + name + " " + Fields.write(reason);
        }
    }

    /**
     * {@code MATCH}: how far the match has got. It replaces all points with those of the {@link Points} after it.
     *
     * @param target 0 for no match
     * @param rounds how many have been played
     * @param champion with teams, the first row of the team that has won
     */
    record Match(int target, int rounds, Optional<Name> champion, Stage stage) implements Notice {
        /** How near the match is to its end. */
        public enum Stage {
            OPEN,
            /** Someone has reached the target, and those who have ridden less still have their turn. */
            CLOSING,
            /** The next or the present game is between those who share the lead. */
            FINAL
        }

        @Override
        public String text() {
            return "MATCH " + target + " " + rounds + " " + Fields.write(champion)
                    + (stage == Stage.OPEN ? "" : " " + Fields.write(stage));
        }
    }

    /** {@code POINTS}: the next rows of the match's table, best first. */
    record Points(List<MatchScore> scores) implements Notice {
        @Override
        public String text() {
            return Words.line("POINTS", scores, MatchScore::text);
        }
    }

    /** {@code MAY}: what is worth a button now. Each is accepted if it is sent now. */
    record May(Set<Action> actions) implements Notice {
        @Override
        public String text() {
            return Words.line("MAY", actions.stream().sorted().toList(), Fields::write);
        }
    }

    /** {@code BOTS}: the server's bots in the game that counts down, is played or has just ended. */
    record Bots(Map<Name, String> levels) implements Notice {
        @Override
        public String text() {
            return Words.line("BOTS", List.copyOf(levels.entrySet()), bot -> bot.getKey() + "," + bot.getValue());
        }
    }

    /** {@code BARRED}: for the host, the riders whose players have been kicked out. */
    record Barred(List<Name> names) implements Notice {
        @Override
        public String text() {
            return Words.line("BARRED", names, Name::toString);
        }
    }

    /** {@code WAIT}: what keeps the next game back, besides what {@link Next} shows. */
    record Wait(Wait.Reason reason) implements Notice {
        /** Why no game begins. */
        public enum Reason {
            NOTHING,
            /** The host or the operator holds the room. */
            HOLD,
            /** The server carries all the games that it can. */
            BUSY,
            /** The rest of the bots' game is being played, too fast to watch. */
            BOTS
        }

        @Override
        public String text() {
            return "WAIT " + Fields.write(reason);
        }
    }

    /** {@code LOCK}: whether the room is closed to newcomers. */
    record Lock(boolean isOn) implements Notice {
        @Override
        public String text() {
            return "LOCK " + Fields.write(isOn);
        }
    }

    /** {@code VOTES}: while a vote for bots is open, everyone who has one, with the level that they have asked for. */
    record Votes(Map<Name, Optional<String>> levels) implements Notice {
        @Override
        public String text() {
            return Words.line(
                    "VOTES",
                    List.copyOf(levels.entrySet()),
                    vote -> vote.getKey() + "," + vote.getValue().orElse("-"));
        }
    }

    /** {@code MEMBERS}: the first of a team's people in the lineup. */
    record Members(int team, List<Name> names) implements Notice {
        @Override
        public String text() {
            return Words.line("MEMBERS " + team, names, Name::toString);
        }
    }

    /** {@code RESULT}: the last match that had a champion. Its table is in the {@link Standings} after it. */
    record Finished(int target, int rounds, Name champion) implements Notice {
        @Override
        public String text() {
            return "RESULT " + target + " " + rounds + " " + champion;
        }
    }

    /** {@code STANDINGS}: the next rows of a finished match's table, best first. */
    record Standings(List<MatchScore> scores) implements Notice {
        @Override
        public String text() {
            return Words.line("STANDINGS", scores, MatchScore::text);
        }
    }
}
