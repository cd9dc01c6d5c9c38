package org.gridarcade.cycles.line;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.text.Words;

/** The fields of {@link LineNotice}s. Reading ignores words and fields past the known ones. */
final class LineNoticeText {
    private static final String NONE = "-";

    private LineNoticeText() {}

    static String write(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static String write(Optional<Name> name) {
        return name.map(Name::toString).orElse(NONE);
    }

    static String write(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : NONE;
    }

    static Optional<LineNotice> parse(String line) {
        Words words = Words.of(line, ProtocolException::new);
        try {
            return Optional.ofNullable(
                    switch (words.keyword()) {
                        case "SETTINGS" -> setup(words);
                        case "HOST" ->
                            new LineNotice.HostedBy(LineNotice.HostedBy.Who.valueOf(words.keyword()), nameIfAny(words));
                        case "NEXT" -> nextGame(words);
                        case "QUEUE" -> new LineNotice.Queue(words.records(fields -> Name.of(fields.next("a name"))));
                        case "PLACES" -> new LineNotice.Places(words.records(LineNoticeText::place));
                        case "DROPPED" ->
                            new LineNotice.Dropped(
                                    Name.of(words.next("a name")), LineNotice.Dropped.Reason.valueOf(words.keyword()));
                        case "MATCH" ->
                            new LineNotice.MatchState(words.count("a target"), words.count("rounds"), nameIfAny(words));
                        case "POINTS" -> new LineNotice.Points(words.records(LineNoticeText::score));
                        default -> null;
                    });
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static LineNotice setup(Words words) {
        return new LineNotice.Setup(
                words.number("seats", 0, Grid.MAX_RIDERS),
                words.number("bots", 0, Grid.MAX_RIDERS),
                LineRequestParser.level(words),
                words.count("a target"),
                RuleSet.named(words.keyword()).orElse(RuleSet.CLASSIC));
    }

    private static LineNotice nextGame(Words words) {
        return new LineNotice.NextGame(
                countIfAny(words),
                words.count("missing riders"),
                words.count("people waiting"),
                words.count("clients watching"),
                words.records(LineNoticeText::nextRider));
    }

    private static NextRider nextRider(Words fields) {
        Rider rider = new Rider(Name.of(fields.next("a name")), Colour.of(fields.next("a colour")));
        return new NextRider(rider, NextRider.Readiness.valueOf(fields.keyword()));
    }

    private static LinePlace place(Words fields) {
        return new LinePlace(Name.of(fields.next("a name")), countIfAny(fields), fields.count("games"));
    }

    private static MatchScore score(Words fields) {
        return new MatchScore(Name.of(fields.next("a name")), fields.count("a total"), fields.count("points gained"));
    }

    private static Optional<Name> nameIfAny(Words words) {
        return words.skip(NONE) ? Optional.empty() : Optional.of(Name.of(words.next("a name")));
    }

    private static OptionalInt countIfAny(Words words) {
        return words.skip(NONE) ? OptionalInt.empty() : OptionalInt.of(words.count("a number"));
    }
}
