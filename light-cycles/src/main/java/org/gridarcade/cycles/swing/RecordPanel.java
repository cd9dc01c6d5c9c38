package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.PersonalRecord;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The player's record for the chosen level and rules. */
final class RecordPanel {
    private record Shown(String title, PersonalRecord record, Optional<String> news) {}

    private final Navigator navigator;
    private final ValuePanel<Shown> panel = new ValuePanel<>("wrap, fillx, gapy 2", "[fill]", RecordPanel::build);

    RecordPanel(Navigator navigator) {
        this.navigator = navigator;
    }

    JComponent component() {
        return panel;
    }

    void refresh() {
        RuleSet rules = navigator.preferences().rules();
        Level level = navigator.preferences().opponents().level();
        panel.display(new Shown(
                Captions.rules(rules) + ", " + level, navigator.records().of(rules, level), navigator.brokenRecord()));
        panel.setVisible(
                panel.getComponentCount() > 0 && navigator.preferences().teams() == 0);
    }

    private static void build(JPanel into, Shown shown) {
        if (shown.record().games() == 0) {
            return;
        }
        shown.news().ifPresent(news -> into.add(Theme.label(news, 14, Font.BOLD, Theme.ACCENT), "wmin 0"));
        into.add(Theme.label(shown.title() + ": " + shown.record().tally(), 13, Font.BOLD, Theme.TEXT), "wmin 0");
        into.add(Theme.label(shown.record().bests(), 12, Font.PLAIN, Theme.DIM), "wmin 0");
    }
}
