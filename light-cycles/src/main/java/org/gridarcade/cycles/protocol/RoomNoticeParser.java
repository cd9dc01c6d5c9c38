package org.gridarcade.cycles.protocol;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads the notices about a room's lineup, host and match: those of {@link Feature#LINE}. */
final class RoomNoticeParser {
    private RoomNoticeParser() {}

    /** Null if the keyword is unknown. */
    static @Nullable Notice parse(String keyword, Words words) {
        return switch (keyword) {
            case "SETTINGS" -> settings(words);
            case "HOST" ->
                new Notice.Host(
                        Notice.Host.Who.valueOf(words.keyword()), Fields.nameIfAny(words), words.skip("stand-in"));
            case "NEXT" -> next(words);
            case "QUEUE" -> new Notice.Queue(words.records(Fields::name));
            case "PLACES" -> new Notice.Places(words.records(Place::read));
            case "DROPPED" -> new Notice.Dropped(Fields.name(words), Notice.Dropped.Reason.valueOf(words.keyword()));
            case "MATCH" ->
                new Notice.Match(
                        words.count("a target"),
                        words.count("rounds"),
                        Fields.nameIfAny(words),
                        words.hasNext() ? Notice.Match.Stage.valueOf(words.keyword()) : Notice.Match.Stage.OPEN);
            case "RESULT" -> new Notice.Finished(words.count("a target"), words.count("rounds"), Fields.name(words));
            case "STANDINGS" -> new Notice.Standings(words.records(MatchScore::read));
            case "WAIT" -> new Notice.Wait(Notice.Wait.Reason.valueOf(words.keyword()));
            case "LOCK" -> new Notice.Lock(words.onOrOff());
            case "VOTES" -> votes(words);
            case "MEMBERS" -> new Notice.Members(Fields.team(words), words.records(Fields::name));
            case "POINTS" -> new Notice.Points(words.records(MatchScore::read));
            case "MAY" -> may(words.rest());
            case "BOTS" -> bots(words);
            case "BARRED" -> new Notice.Barred(words.records(Fields::name));
            default -> null;
        };
    }

    private static Notice settings(Words words) {
        return new Notice.Settings(
                words.number("seats", 0, Grid.MAX_RIDERS),
                words.number("bots", 0, Grid.MAX_RIDERS),
                level(words),
                words.count("a target"),
                RuleSet.named(words.keyword()).orElse(RuleSet.CLASSIC),
                words.hasNext() ? words.number("teams", 0, Teams.MAX) : 0);
    }

    private static Notice next(Words words) {
        return new Notice.Next(
                Fields.countIfAny(words),
                words.count("missing riders"),
                words.count("people waiting"),
                words.count("clients watching"),
                words.records(NextRider::read));
    }

    private static Notice may(List<String> words) {
        Set<Action> actions = EnumSet.allOf(Action.class);
        actions.removeIf(action -> !words.contains(Fields.write(action)));
        return new Notice.May(actions);
    }

    private static Notice bots(Words words) {
        Map<Name, String> levels = new LinkedHashMap<>();
        words.records(fields -> Map.entry(Fields.name(fields), level(fields)))
                .forEach(bot -> levels.put(bot.getKey(), bot.getValue()));
        return new Notice.Bots(levels);
    }

    private static Notice votes(Words words) {
        Map<Name, Optional<String>> levels = new LinkedHashMap<>();
        words.records(fields -> Map.entry(
                        Fields.name(fields), fields.skip("-") ? Optional.<String>empty() : Optional.of(level(fields))))
                .forEach(vote -> levels.put(vote.getKey(), vote.getValue()));
        return new Notice.Votes(levels);
    }

    /** Levels are shown to players, so they are held to the rules for names. */
    private static String level(Words words) {
        return Fields.name(words).toString().toLowerCase(Locale.ROOT);
    }
}
