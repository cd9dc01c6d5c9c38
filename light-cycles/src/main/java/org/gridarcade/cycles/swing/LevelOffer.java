package org.gridarcade.cycles.swing;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Theme;

/** A link that chooses the level that the player's record points to. It shows while another one is chosen. */
final class LevelOffer {
    private final Navigator navigator;
    private final Preferences preferences;
    private final JButton link;

    LevelOffer(Navigator navigator) {
        this.navigator = navigator;
        preferences = navigator.preferences();
        link = Theme.link("", () -> offered().ifPresent(preferences::setLevel));
    }

    JComponent component() {
        return link;
    }

    void refresh() {
        Optional<Level> offered = offered();
        link.setVisible(offered.isPresent());
        offered.ifPresent(level -> link.setText("Your record suggests " + level));
    }

    private Optional<Level> offered() {
        return navigator
                .records()
                .fittingLevel(preferences.rules())
                .filter(level -> level != preferences.opponents().level());
    }
}
