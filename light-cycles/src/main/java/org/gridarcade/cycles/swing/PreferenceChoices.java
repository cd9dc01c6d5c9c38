package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;

/** The drop-down lists for the rules and the cruising speed, which several screens have. */
final class PreferenceChoices {
    private PreferenceChoices() {}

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
                IntStream.rangeClosed(1, Grid.MAX_SPEED).boxed().toList(),
                speed -> "Cruising speed " + speed,
                preferences::setCruisingSpeed);
        choice.component().setToolTipText("Your first steering key in a game brings you up to this speed.");
        return choice;
    }
}
