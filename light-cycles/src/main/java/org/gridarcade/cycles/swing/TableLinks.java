package org.gridarcade.cycles.swing;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.flow.Tables;
import org.gridarcade.cycles.swing.look.Theme;

/** Opens the running match's table, or the last finished one's. */
final class TableLinks {
    private final JButton running;
    private final JButton last;
    private final JPanel panel = Theme.group("center, gapx 0", "");

    TableLinks(Navigator navigator) {
        running = Theme.link(
                "This match…",
                () -> navigator.inSession(session -> session.tables().open(Tables.Which.RUNNING)));
        last = Theme.link(
                "", () -> navigator.inSession(session -> session.tables().open(Tables.Which.LAST)));
        panel.add(running);
        panel.add(last);
    }

    JComponent component() {
        return panel;
    }

    void refresh(ServerSession session) {
        Tables tables = session.tables();
        running.setVisible(tables.of(Tables.Which.RUNNING)
                .filter(table -> !tables.shown().equals(Optional.of(table)))
                .isPresent());
        last.setVisible(tables.of(Tables.Which.LAST)
                .filter(table -> !tables.shown().equals(Optional.of(table)))
                .isPresent());
        last.setText(session.room().match().champion().isPresent() ? "The whole table…" : "Last match…");
        panel.setVisible(running.isVisible() || last.isVisible());
    }
}
