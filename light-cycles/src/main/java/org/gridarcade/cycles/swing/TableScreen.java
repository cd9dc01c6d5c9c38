package org.gridarcade.cycles.swing;

import java.awt.BorderLayout;
import java.awt.Font;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.flow.Tables;
import org.gridarcade.cycles.swing.look.Theme;

/** A match's table, with the button that saves it. */
final class TableScreen {
    private final Navigator navigator;
    private final TableView view = new TableView();
    private final TableLinks links;
    private final HostButtons hostButtons;
    private final JLabel saved = Theme.label("", 13, Font.PLAIN, Theme.WARNING);
    private final JLabel state = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final JPanel screen = new JPanel(new BorderLayout());

    TableScreen(Navigator navigator, KeyHandler keyHandler) {
        this.navigator = navigator;
        links = new TableLinks(navigator);
        hostButtons = new HostButtons(navigator);
        JPanel controls = Theme.card("fillx", "[][][]push[][]");
        controls.add(Theme.button("Back (Esc)", keyHandler::leave));
        controls.add(Theme.button(
                "Save as CSV…",
                () -> navigator
                        .session()
                        .flatMap(session -> session.tables().shown())
                        .ifPresent(this::save)));
        controls.add(links.component(), "hidemode 1");
        controls.add(state, "wmin 0");
        controls.add(hostButtons.component());
        controls.add(saved, "newline, span, wmin 0");
        saved.setVisible(false);
        screen.add(view);
        screen.add(controls, BorderLayout.SOUTH);
    }

    JComponent component() {
        return screen;
    }

    void refresh(ServerSession session) {
        Optional<MatchResult> table = session.tables().shown();
        table.ifPresent(it -> view.display(it, session.names()));
        links.refresh(session);
        saved.setVisible(saved.isVisible() && screen.isShowing());
        state.setText(session.isGameOn() ? "A game is on" : RoomCaptions.nextGame(session.room()));
        state.setVisible(!navigator.isSolo());
        hostButtons.refresh(session.room());
    }

    private void save(MatchResult table) {
        JFileChooser chooser = new JFileChooser();
        chooser.setSelectedFile(new File("light-cycles-match.csv"));
        if (chooser.showSaveDialog(screen) == JFileChooser.APPROVE_OPTION) {
            saved.setText(Tables.save(table, chooser.getSelectedFile().getPath(), this::mayReplace));
            saved.setVisible(true);
        }
    }

    private boolean mayReplace(Path file) {
        JLabel question =
                Theme.label(file.getFileName() + " is there already. Replace it?", 14, Font.PLAIN, Theme.TEXT);
        return JOptionPane.showConfirmDialog(screen, question, "Save as CSV", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }
}
