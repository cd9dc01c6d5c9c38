package org.gridarcade.cycles.swing;

import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** Chooses the bots and teams of the next solo match. */
final class OpponentsRow {
    private final Preferences preferences;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final Choice<Integer> teams;
    private final JPanel panel;

    /** @param columns how many of its three lists stand side by side */
    OpponentsRow(Preferences preferences, int columns) {
        panel = Theme.group("gapy 5, wrap " + columns, "[grow, fill]");
        this.preferences = preferences;
        bots = Choices.bots(count -> preferences.setOpponents(
                new Opponents(count, preferences.opponents().level())));
        level = Choices.level(preferences::setLevel);
        teams = Choices.teams(preferences::setTeams);
        panel.add(bots.component());
        panel.add(level.component());
        panel.add(teams.component(), "span");
        refresh();
    }

    JComponent component() {
        return panel;
    }

    /** Follows a choice that was made on another screen. */
    void refresh() {
        bots.display(preferences.opponents().bots());
        teams.display(preferences.teams());
        level.display(preferences.opponents().level());
    }
}
