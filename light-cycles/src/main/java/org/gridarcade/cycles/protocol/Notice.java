package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.text.Words;

/** One line of the feed: news that the server sends unasked to a client that has said {@code HELLO}. */
public sealed interface Notice {
    /** The notice as it is sent. */
    String text();

    /** The lines that are sent for it: {@link #text}, after {@code RULES} if it starts a game that is not classic. */
    default List<String> lines() {
        return List.of(text());
    }

    /**
     * Reads a line from a server; empty if it is anything but a well-formed notice that this version knows. One line
     * cannot tell a game's rules: a {@link NoticeReader} does.
     */
    static Optional<Notice> parse(String line) {
        return NoticeText.parse(line);
    }

    /** {@code ROOM}: names the room that the notices after it are about. */
    record Sign(RoomCode code, boolean isPrivate) implements Notice {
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
            return Words.line("LOBBY " + seats, riders, NoticeText::write);
        }
    }

    /** {@code START}: a game is set up or joined late. It has the riders in number order, and where each is now. */
    record Start(Timing timing, List<Rider> riders, List<CycleState> cycles) implements Notice {
        @Override
        public String text() {
            return Words.line(
                    "START " + timing.launchFrame() + " " + timing.frameLimit(),
                    cycles,
                    cycle -> NoticeText.write(riders.get(cycle.rider())) + "," + NoticeText.write(cycle));
        }

        @Override
        public List<String> lines() {
            return timing.rules().isClassic() ? List.of(text()) : List.of(NoticeText.write(timing.rules()), text());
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
                    "FRAME " + frame.number(), frame.cycles(), cycle -> cycle.rider() + "," + NoticeText.write(cycle));
        }
    }

    /** {@code WALLS}: walls that a rider laid before this client was listening. */
    record Laid(int rider, List<Wall> walls) implements Notice {
        @Override
        public String text() {
            return Words.line("WALLS " + rider, walls, NoticeText::write);
        }
    }

    /** {@code DEREZ}: a rider is out. */
    record Derezzed(Derez derez) implements Notice {
        @Override
        public String text() {
            return "DEREZ " + derez.rider() + " " + derez.x() + " " + derez.y() + " "
                    + derez.cause().name().toLowerCase(Locale.ROOT) + " " + derez.other();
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
            return "OVER " + Outcome.write(outcome.winner()) + " " + outcome.score() + " " + outcome.frames() + " "
                    + outcome.walls();
        }
    }
}
