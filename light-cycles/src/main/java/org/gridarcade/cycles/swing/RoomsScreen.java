package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.List;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Hosting;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Backdrop;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** Lists a server's public rooms, with a field for a private room's code and a form for a new room. */
final class RoomsScreen {
    private static final int WIDTH = 500;

    private final Navigator navigator;
    private final KeyHandler keyHandler;
    private final JLabel serverLabel = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final ValuePanel<List<RoomListing>> listed = new ValuePanel<>("wrap, fillx, gapy 4", "[fill]", this::list);
    private final JTextField code = new JTextField();
    private final Choice<Integer> seats = Choices.seats(count -> {});
    private final JCheckBox privateBox = new JCheckBox("Private: only by code");
    private final ValuePanel<Optional<String>> problem = ValuePanel.note(Theme.WARNING, WIDTH);
    private final Choice<RuleSet> rules;
    private final JComponent screen;

    RoomsScreen(Navigator navigator, KeyHandler keyHandler) {
        this.navigator = navigator;
        this.keyHandler = keyHandler;
        Runnable enter = () -> navigator.inSession(session -> session.enter(code.getText()));
        RiderRow.prepare(code, "", "A room's code", enter);
        rules = Choices.rules(navigator.preferences()::setRules);
        seats.display(StartScreen.USUAL_SEATS);
        privateBox.setOpaque(false);
        JPanel card = Theme.card("wrap", "[" + WIDTH + "!, fill]");
        card.add(Theme.label("Rooms", 22, Font.BOLD, Theme.TEXT), "split 2");
        card.add(Theme.button("Back (Esc)", keyHandler::leave), "growx 0");
        card.add(serverLabel, "wmin 0");
        card.add(problem);
        card.add(
                Theme.primary(
                        "Play with people", () -> navigator.inSession(session -> session.move(Request.Simple.FIND))),
                "gaptop 8");
        card.add(Theme.heading("Open a room"), "gaptop 12");
        card.add(seats.component(), "split 4, growx 0");
        card.add(privateBox, "wmin 0");
        card.add(rules.component(), "growx 0");
        card.add(Theme.button("Create", this::create), "growx 0");
        card.add(Theme.heading("Join a room"), "gaptop 16");
        card.add(code, "split 2");
        card.add(Theme.button("Join", enter), "growx 0");
        card.add(listed, "gaptop 4");
        screen = Backdrop.around(card);
    }

    JComponent component() {
        return screen;
    }

    void focus() {
        code.selectAll();
        code.requestFocusInWindow();
    }

    private void create() {
        navigator.inSession(session -> session.create(
                seats.selected(),
                privateBox.isSelected(),
                navigator.preferences().rules()));
    }

    private void list(JPanel panel, List<RoomListing> all) {
        for (RoomListing room : all) {
            String name = room.code().equals(RoomCode.MAIN)
                    ? "Main room"
                    : room.code().text();
            String text = name + "  ·  " + Captions.state(room);
            panel.add(
                    Theme.entry(
                            text,
                            room.hasSpace(),
                            () -> navigator.inSession(
                                    session -> session.enter(room.code().text()))),
                    "wmin 0");
        }
    }

    void refresh(ServerSession session) {
        serverLabel.setText(
                "On " + navigator.host().map(Hosting.LanServer::shared).orElse(session.server()));
        rules.display(navigator.preferences().rules());
        listed.display(session.rooms().listed());
        problem.display(keyHandler.question().or(session.client()::problem).or(session::moveRefusal));
    }
}
