package org.gridarcade.cycles.swing;

import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.look.Theme;

/** Chooses the bots of the next solo game. */
final class OpponentsRow {
    private static final List<Level> LEVELS = List.of(Level.values());

    private final Navigator navigator;
    private final JComboBox<String> bots = Theme.counts(Opponents.FEWEST, Opponents.MOST, "bots");
    private final JComboBox<String> level = Theme.choice("Level", LEVELS.stream());
    private final JPanel panel = Theme.group("", "[grow, fill][grow, fill]");

    OpponentsRow(Navigator navigator) {
        this.navigator = navigator;
        refresh();
        bots.addActionListener(event -> navigator.setOpponents(new Opponents(
                Opponents.FEWEST + bots.getSelectedIndex(),
                navigator.opponents().level())));
        level.addActionListener(event -> navigator.setOpponents(
                new Opponents(navigator.opponents().bots(), LEVELS.get(level.getSelectedIndex()))));
        panel.add(bots);
        panel.add(level);
    }

    JComponent component() {
        return panel;
    }

    /** Follows a choice that was made on another screen. */
    void refresh() {
        select(bots, navigator.opponents().bots() - Opponents.FEWEST);
        select(level, LEVELS.indexOf(navigator.opponents().level()));
    }

    private static void select(JComboBox<String> box, int index) {
        if (box.getSelectedIndex() != index) {
            box.setSelectedIndex(index);
        }
    }
}
