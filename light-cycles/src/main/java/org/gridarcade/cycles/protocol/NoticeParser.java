package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.text.Words;

/** Reads notices. Words and fields past the known ones are ignored, so that later versions can add. */
final class NoticeParser {
    private NoticeParser() {}

    static Optional<Notice> parse(String line) {
        Words words = Words.of(line, ProtocolException::new);
        String keyword = words.keyword();
        try {
            return Optional.ofNullable(
                    switch (keyword) {
                        case "ROOM" ->
                            new Notice.Room(
                                    new RoomCode(words.next("a code")),
                                    words.keyword().equals("PRIVATE"));
                        case "LOBBY" -> lobby(words);
                        case "START" -> start(words);
                        case "COUNT" -> new Notice.Count(words.count("a number of frames"));
                        case "FRAME" -> new Notice.Played(frame(words));
                        case "WALLS" -> new Notice.Laid(words.rider(), words.records(NoticeParser::wall));
                        case "DEREZ" -> new Notice.Derezzed(derez(words));
                        case "TALLY" ->
                            new Notice.Tally(Score.best(words.rest().stream().map(Score::of)));
                        case "OVER" -> new Notice.Over(outcome(words));
                        default -> RoomNoticeParser.parse(keyword, words);
                    });
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Reads a {@code RULES} line; empty for any other. */
    static Optional<RuleSet> rules(String line) {
        Words words = Words.of(line, ProtocolException::new);
        if (!words.skip("RULES")) {
            return Optional.empty();
        }
        try {
            String name = Name.of(words.next("a name")).toString().toLowerCase(Locale.ROOT);
            IntSupplier figure = () -> words.number("a figure", 0, RuleSet.MAX_FIGURE);
            return Optional.of(new RuleSet(
                    name,
                    figure.getAsInt(),
                    figure.getAsInt(),
                    figure.getAsInt(),
                    figure.getAsInt(),
                    figure.getAsInt(),
                    figure.getAsInt()));
        } catch (ProtocolException e) {
            return Optional.empty();
        }
    }

    /** Reads a {@code TEAMS} line; empty for any other. */
    static Optional<Teams> teams(String line) {
        Words words = Words.of(line, ProtocolException::new);
        try {
            return words.skip("TEAMS") ? Optional.of(new Teams(words.records(Fields::team))) : Optional.empty();
        } catch (ProtocolException e) {
            return Optional.empty();
        }
    }

    private static Notice lobby(Words words) {
        int seats = words.number("a number of seats", 0, Grid.MAX_RIDERS);
        List<Rider> riders = words.records(Fields::rider);
        if (riders.size() > seats) {
            throw new ProtocolException("more riders than seats");
        }
        return new Notice.Lobby(seats, riders);
    }

    private static Notice start(Words words) {
        Timing timing = new Timing(words.count("a launch frame"), words.count("a frame limit"));
        List<Rider> riders = new ArrayList<>();
        List<CycleState> cycles = words.records(fields -> {
            riders.add(Fields.rider(fields));
            return cycle(riders.size() - 1, fields);
        });
        if (riders.isEmpty() || riders.size() > Grid.MAX_RIDERS) {
            throw new ProtocolException("a game has up to ten riders");
        }
        return new Notice.Start(timing, List.copyOf(riders), cycles);
    }

    private static Frame frame(Words words) {
        return new Frame(words.count("a frame number"), words.records(fields -> cycle(fields.rider(), fields)));
    }

    private static CycleState cycle(int rider, Words fields) {
        return new CycleState(
                rider,
                fields.coordinate(),
                fields.coordinate(),
                heading(fields),
                fields.number("a speed", 0, Grid.MAX_SPEED),
                fields.onOrOff(),
                fields.hasNext() ? fields.count("a drain") : 0);
    }

    private static Wall wall(Words fields) {
        return new Wall(
                fields.coordinate(), fields.coordinate(), heading(fields), fields.number("a length", 1, Grid.SIZE));
    }

    private static Heading heading(Words fields) {
        return switch (fields.keyword()) {
            case "N" -> Heading.NORTH;
            case "E" -> Heading.EAST;
            case "S" -> Heading.SOUTH;
            case "W" -> Heading.WEST;
            default -> throw new ProtocolException("expected N, E, S or W");
        };
    }

    private static Derez derez(Words words) {
        return new Derez(words.rider(), words.coordinate(), words.coordinate(), cause(words), words.rider());
    }

    private static Derez.Cause cause(Words words) {
        return switch (words.keyword()) {
            case "EDGE" -> Derez.Cause.EDGE;
            case "WALL" -> Derez.Cause.WALL;
            case "RETIRED" -> Derez.Cause.RETIRED;
            case "CYCLE" -> Derez.Cause.CYCLE;
            default -> Derez.Cause.UNKNOWN;
        };
    }

    private static Outcome outcome(Words words) {
        return new Outcome(
                Fields.nameIfAny(words),
                words.count("a score"),
                words.count("a number of frames"),
                words.next("a digest"));
    }
}
