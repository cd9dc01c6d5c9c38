package org.gridarcade.cycles.line;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.text.Words;

/** News that a server sends to clients with the feature {@code line}, when they enter a room and when it changes. */
public sealed interface LineNotice {
    /** The notice as it is sent. */
    String text();

    /** Reads a line from a server; empty if it is anything but a well-formed notice of this feature. */
    static Optional<LineNotice> parse(String line) {
        return LineNoticeText.parse(line);
    }

    /**
     * {@code SETTINGS}: the choices that last from game to game.
     *
     * @param seats 0 while the server is idle
     * @param matchTarget 0 for no match
     * @param rules those of the next game, known by name alone: its figures come when it starts
     */
    record Setup(int seats, int bots, Level level, int matchTarget, RuleSet rules) implements LineNotice {
        /** The settings of a room that plays by the classic rules. */
        public Setup(int seats, int bots, Level level, int matchTarget) {
            this(seats, bots, level, matchTarget, RuleSet.CLASSIC);
        }

        @Override
        public String text() {
            return "SETTINGS " + seats + " " + bots + " " + level + " " + matchTarget + " " + rules;
        }
    }

    /**
     * {@code HOST}: who may change the settings.
     *
     * @param name the host's first rider, if they have one
     */
    record HostedBy(Who who, Optional<Name> name) implements LineNotice {
        /** The host, as seen by the client that is told. */
        public enum Who {
            YOU,
            OTHER,
            OPERATOR,
            NOBODY
        }

        @Override
        public String text() {
            return "HOST " + LineNoticeText.write(who) + " " + LineNoticeText.write(name);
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
    record NextGame(OptionalInt framesLeft, int missing, int waiting, int watching, List<NextRider> riders)
            implements LineNotice {
        @Override
        public String text() {
            return Words.line(
                    "NEXT " + LineNoticeText.write(framesLeft) + " " + missing + " " + waiting + " " + watching,
                    riders,
                    NextRider::text);
        }
    }

    /** {@code QUEUE}: for the host, the first of those who are in line behind the next game's riders. */
    record Queue(List<Name> names) implements LineNotice {
        @Override
        public String text() {
            return Words.line("QUEUE", names, Name::toString);
        }
    }

    /** {@code PLACES}: all of this client's own riders. */
    record Places(List<LinePlace> places) implements LineNotice {
        @Override
        public String text() {
            return Words.line("PLACES", places, LinePlace::text);
        }
    }

    /** {@code DROPPED}: one of this client's riders has been taken out of the line. */
    record Dropped(Name name, Reason reason) implements LineNotice {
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
            return "DROPPED " + name + " " + LineNoticeText.write(reason);
        }
    }

    /**
     * {@code MATCH}: how far the match has got. It replaces all points with those of the {@link Points} after it.
     *
     * @param target 0 for no match
     * @param rounds how many have been played
     */
    record MatchState(int target, int rounds, Optional<Name> champion) implements LineNotice {
        @Override
        public String text() {
            return "MATCH " + target + " " + rounds + " " + LineNoticeText.write(champion);
        }
    }

    /** {@code POINTS}: the next rows of the match's table, best first. */
    record Points(List<MatchScore> scores) implements LineNotice {
        @Override
        public String text() {
            return Words.line("POINTS", scores, MatchScore::text);
        }
    }
}
