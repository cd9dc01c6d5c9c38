package org.gridarcade.cycles.swing.flow;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.SoloGame;

/** A player's record for each level and set of rules. Each new game is passed on to be saved. */
public final class PersonalRecords {
    private record Category(RuleSet rules, Level level) {}

    private static final int WINS_TO_STEP_UP = 2;
    private static final int LOSSES_TO_STEP_DOWN = 3;

    private final Map<Category, PersonalRecord> records = new HashMap<>();
    private final Consumer<SoloGame> save;

    public PersonalRecords(List<SoloGame> earlier, Consumer<SoloGame> save) {
        this.save = save;
        earlier.forEach(this::count);
    }

    public PersonalRecord of(RuleSet rules, Level level) {
        return records.getOrDefault(new Category(rules, level), PersonalRecord.NONE);
    }

    /** The level above this one after a run of wins at it, or the one below after a run of losses. */
    Optional<Level> stepFrom(RuleSet rules, Level level) {
        PersonalRecord record = of(rules, level);
        if (record.streak() >= WINS_TO_STEP_UP) {
            return level.next();
        }
        return Stream.of(Level.values())
                .filter(lower ->
                        record.losses() >= LOSSES_TO_STEP_DOWN && lower.next().equals(Optional.of(level)))
                .findFirst();
    }

    /** The highest level that the player has won at, or else the lowest tried, with the step that is due from it. */
    public Optional<Level> fittingLevel(RuleSet rules) {
        List<Level> tried = Stream.of(Level.values())
                .filter(level -> of(rules, level).games() > 0)
                .toList();
        return tried.stream()
                .filter(level -> of(rules, level).wins() > 0)
                .max(Comparator.naturalOrder())
                .or(() -> tried.stream().findFirst())
                .map(level -> stepFrom(rules, level).orElse(level));
    }

    /** Counts and saves a game, and returns what to say if it broke a record. */
    Optional<String> add(SoloGame game) {
        PersonalRecord before = of(game.rules(), game.level());
        count(game);
        save.accept(game);
        PersonalRecord now = of(game.rules(), game.level());
        if (now.bestStreak() > before.bestStreak()) {
            return Optional.of(now.wins() == 1 ? "Your first win!" : "New record: " + now.streak() + " wins in a row!");
        }
        return Optional.of("New record: your longest wall!")
                .filter(news -> before.games() > 0 && now.longestWall() > before.longestWall());
    }

    private void count(SoloGame game) {
        records.put(
                new Category(game.rules(), game.level()),
                of(game.rules(), game.level()).after(game));
    }
}
