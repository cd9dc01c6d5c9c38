package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** All that can be chosen between solo games: the rules, the cruising speed, the bots and the teams. */
final class SoloSetupPanel {
    private final Navigator navigator;
    private final Preferences preferences;
    private final TeamMover mover;
    private final Choice<RuleSet> rules;
    private final Choice<Integer> cruisingSpeed;
    private final OpponentsRow opponents;
    private final JPanel panel = Theme.group("wrap, fillx, gapy 5", "[fill]");

    SoloSetupPanel(Navigator navigator) {
        this.navigator = navigator;
        preferences = navigator.preferences();
        mover = new TeamMover(navigator::ask);
        rules = Choices.rules(preferences::setRules);
        cruisingSpeed = Choices.cruisingSpeed(preferences);
        opponents = new OpponentsRow(preferences, 2);
        // With the usual padding, the two do not fit side by side in the side panel.
        Stream.of(rules, cruisingSpeed)
                .forEach(
                        choice -> choice.component().putClientProperty(FlatClientProperties.STYLE, "padding: 6,8,6,0"));
        panel.add(rules.component(), "split 2");
        panel.add(cruisingSpeed.component(), "wmin 0");
        panel.add(opponents.component(), "wmin 0");
        panel.add(mover.component(), "wmin 0");
    }

    JComponent component() {
        return panel;
    }

    void refresh() {
        rules.display(preferences.rules());
        cruisingSpeed.display(preferences.cruisingSpeed());
        opponents.refresh();
        navigator.inSession(session -> mover.refresh(session.room()));
    }
}
