package org.gridarcade.cycles.swing;

import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** Chooses the bots of the next solo match. */
final class OpponentsRow {
    private final Preferences preferences;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final JPanel panel = Theme.group("", "[grow, fill][grow, fill]");

    OpponentsRow(Preferences preferences) {
        this.preferences = preferences;
        bots = Choices.bots(count -> preferences.setOpponents(
                new Opponents(count, preferences.opponents().level())));
        level = Choices.level(preferences::setLevel);
        panel.add(bots.component());
        panel.add(level.component());
        refresh();
    }

    JComponent component() {
        return panel;
    }

    /** Follows a choice that was made on another screen. */
    void refresh() {
        bots.display(preferences.opponents().bots());
        level.display(preferences.opponents().level());
    }
}
