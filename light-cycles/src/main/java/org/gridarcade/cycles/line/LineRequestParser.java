package org.gridarcade.cycles.line;

import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.text.Words;

/** Reads {@link LineRequest}s, as tolerantly as any other request. */
final class LineRequestParser {
    private LineRequestParser() {}

    static Optional<LineRequest> parse(String line) {
        if (Protocol.bytes(Words.withoutPadding(line)) > Protocol.MAX_REQUEST_BYTES) {
            return Optional.empty();
        }
        Words words = Words.of(line, ProtocolException::new);
        LineRequest request = switch (words.keyword()) {
            case "RIDE" -> ride(words);
            case "READY" -> new LineRequest.Ready();
            case "FIND" -> new LineRequest.FindRoom();
            case "FORWARD" -> new LineRequest.Forward();
            case "SKIP" -> new LineRequest.Skip();
            case "HOST" -> new LineRequest.ClaimHost(words.next("a key"));
            case "BEGIN" -> new LineRequest.Begin();
            case "SET" -> set(words);
            case "KICK" -> new LineRequest.Kick(Name.of(words.next("a name")));
            default -> null;
        };
        if (request != null && words.hasNext()) {
            throw new ProtocolException("too many words: send one request at a time");
        }
        return Optional.ofNullable(request);
    }

    private static LineRequest ride(Words words) {
        Name name = Name.of(words.next("a name"));
        return new LineRequest.Ride(
                name, words.skip("any") ? Optional.empty() : Optional.of(Colour.of(words.next("a colour, or any"))));
    }

    private static LineRequest set(Words words) {
        return switch (words.keyword()) {
            case "SEATS" ->
                new LineRequest.SetSeats(words.number("a number of seats", LineRequest.SetSeats.MIN, Grid.MAX_RIDERS));
            case "BOTS" ->
                new LineRequest.SetBots(words.number("a number of bots", 0, Grid.MAX_RIDERS - 1), level(words));
            case "MATCH" -> new LineRequest.SetMatch(words.number("a number of points", 0, LineRequest.SetMatch.MAX));
            case "RULES" ->
                new LineRequest.SetRules(RuleSet.named(words.keyword())
                        .orElseThrow(() -> new ProtocolException("the rules are classic or rush")));
            default -> throw new ProtocolException("expected seats, bots, match or rules after SET");
        };
    }

    static Level level(Words words) {
        return Level.named(words.keyword())
                .orElseThrow(() -> new ProtocolException(ReasonCode.BAD_LEVEL, "a level is easy, normal or hard"));
    }
}
