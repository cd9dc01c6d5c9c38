package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.stream.Stream;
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
    private final JPanel panel = Theme.group("gapx 4", "[grow, fill]");

    OpponentsRow(Preferences preferences) {
        this.preferences = preferences;
        bots = Choices.bots(count -> preferences.setOpponents(
                new Opponents(count, preferences.opponents().level())));
        level = Choices.level(preferences::setLevel);
        teams = Choices.teams(preferences::setTeams);
        Stream.of(bots, level, teams).map(Choice::component).forEach(list -> {
            // With the usual padding, the three do not fit side by side in the side panel.
            list.putClientProperty(FlatClientProperties.STYLE, "padding: 6,5,6,0; minimumWidth: 0");
            panel.add(list, "wmin 0");
        });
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
