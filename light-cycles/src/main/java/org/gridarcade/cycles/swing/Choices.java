package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;

/** The drop-down lists that several screens have. */
final class Choices {
    private Choices() {}

    static Choice<Integer> seats(Consumer<Integer> onChosen) {
        return new Choice<>(
                "Seats", range(Protocol.MIN_SEATS, Grid.MAX_RIDERS), count -> Phrases.count(count, "seat"), onChosen);
    }

    static Choice<Integer> bots(Consumer<Integer> onChosen) {
        return new Choice<>(
                "Bots",
                range(0, Opponents.MOST),
                count -> count == 0 ? "No bots" : Phrases.count(count, "bot"),
                onChosen);
    }

    static Choice<Integer> teams(Consumer<Integer> onChosen) {
        List<Integer> counts =
                range(0, Teams.MAX).stream().filter(count -> count != 1).toList();
        return new Choice<>("Teams", counts, count -> count == 0 ? "No teams" : count + " teams", onChosen);
    }

    static Choice<Level> level(Consumer<Level> onChosen) {
        return new Choice<>("Level", List.of(Level.values()), Level::toString, onChosen);
    }

    static Choice<RuleSet> rules(Consumer<RuleSet> onChosen) {
        Choice<RuleSet> choice =
                new Choice<>("Rules", List.of(RuleSet.CLASSIC, RuleSet.RUSH), Captions::rules, onChosen);
        choice.component()
                .setToolTipText("Rush has short rounds: the lowest speed rises, and the wall is off only briefly.");
        return choice;
    }

    static Choice<Integer> cruisingSpeed(Preferences preferences) {
        Choice<Integer> choice = new Choice<>(
                "Cruising speed",
                range(1, Grid.MAX_SPEED),
                speed -> "Cruising speed " + speed,
                preferences::setCruisingSpeed);
        choice.component().setToolTipText("Your first steering key in a game brings you up to this speed.");
        return choice;
    }

    static List<Integer> range(int least, int most) {
        return IntStream.rangeClosed(least, most).boxed().toList();
    }
}
