package org.gridarcade.cycles.swing;

import java.awt.Font;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.look.Theme;

/** The card shown over a paused solo game. */
final class PauseCard {
    private final JPanel card = Theme.card("wrap", "[340!, fill]");
    private final SoloSetupPanel setup;

    PauseCard(Navigator navigator) {
        setup = new SoloSetupPanel(navigator);
        card.add(Theme.label("Paused", 30, Font.BOLD, Theme.TEXT), "growx 0, alignx center, gapbottom 10");
        card.add(Theme.primary("Resume (P)", () -> navigator.setPaused(false)), "split 2");
        card.add(Theme.button("Leave (Esc)", navigator::leave), "growx 0");
        card.add(Theme.heading("Or change the game"), "gaptop 14");
        card.add(setup.component());
        card.add(Theme.button("New match", navigator::restartSolo));
        card.setVisible(false);
    }

    JComponent component() {
        return card;
    }

    void refresh() {
        setup.refresh();
    }
}
