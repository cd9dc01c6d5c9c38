package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.gridarcade.cycles.client.Discovery;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.Settings;

/** Asks who is riding, and where. */
final class StartScreen {
    static final int WIDTH = 460;

    private final Flow flow;
    private final Supplier<List<Discovery.Found>> discovered;
    private final List<RiderRow> rows = new ArrayList<>();
    private final Live<List<RiderRow>> riders =
            new Live<>("wrap, fillx", "[fill]", (panel, all) -> all.forEach(row -> panel.add(row.component())));
    private final JButton addRider = Theme.link("+ Add a rider on this keyboard", this::addRider);
    private final JTextField server = new JTextField();
    private final JComboBox<String> seats = new JComboBox<>();
    private final Live<List<Discovery.Found>> found = new Live<>("wrap, fillx, gapy 4", "[fill]", this::listServers);
    private final Live<Optional<String>> progress = Live.note(Theme.DIM, WIDTH);
    private final Live<Optional<String>> serverRefusal = Live.note(Theme.WARNING, WIDTH);
    private final Live<Optional<String>> hostRefusal = Live.note(Theme.WARNING, WIDTH);
    private final JComponent screen;

    StartScreen(Flow flow, Settings filledIn, Supplier<List<Discovery.Found>> discovered, Runnable onKeys) {
        this.flow = flow;
        this.discovered = discovered;
        filledIn.players().forEach(this::addRow);
        RiderRow.prepare(server, filledIn.server(), "Address (empty: this computer)", this::join);
        IntStream.rangeClosed(Grid.MIN_RIDERS, Grid.MAX_RIDERS).forEach(count -> seats.addItem(count + " seats"));
        seats.getAccessibleContext().setAccessibleName("Seats");

        JPanel card = Theme.card("wrap", "[" + WIDTH + "!, fill]");
        card.add(Theme.heading("Who rides"));
        card.add(riders);
        card.add(addRider, "split 2, growx 0, hidemode 0, gapright push");
        card.add(Theme.link("Keys…", onKeys), "growx 0, gapleft push");
        card.add(Theme.heading("Join a game"), "gaptop 12");
        card.add(server, "split 3");
        card.add(Theme.primary("Join", this::join), "growx 0");
        card.add(Theme.button("Watch", () -> flow.join(server.getText(), players(), false)), "growx 0");
        card.add(serverRefusal);
        card.add(progress);
        card.add(found);
        card.add(Theme.heading("Host a game"), "gaptop 16");
        card.add(Theme.label("Friends on your network can join.", 13, Font.PLAIN, Theme.DIM), "split 3, wmin 0");
        card.add(seats, "growx 0");
        card.add(
                Theme.button("Host", () -> flow.hostGame(Grid.MIN_RIDERS + seats.getSelectedIndex(), players())),
                "growx 0");
        card.add(hostRefusal);
        screen = Backdrop.around(card);
    }

    JComponent component() {
        return screen;
    }

    void focus() {
        rows.get(0).focus();
    }

    void join() {
        flow.join(server.getText(), players(), true);
    }

    private List<Settings.Player> players() {
        return rows.stream().map(RiderRow::typed).toList();
    }

    private void addRider() {
        addRow(new Settings.Player("", ""));
        refresh();
        rows.get(rows.size() - 1).focus();
    }

    private void addRow(Settings.Player player) {
        rows.add(new RiderRow(player, this::join, rows::remove));
    }

    private void listServers(JPanel panel, List<Discovery.Found> servers) {
        for (Discovery.Found it : servers) {
            JButton button = Theme.button(describe(it), () -> {
                server.setText(it.endpoint().toString());
                join();
            });
            button.setHorizontalAlignment(SwingConstants.LEADING);
            button.setIcon(
                    new Swatch(Optional.of(it.beacon().phase() == Phase.WAITING ? Theme.ACCENT : Theme.DIM), 10));
            button.setIconTextGap(10);
            panel.add(button, "wmin 0");
        }
    }

    static String describe(Discovery.Found server) {
        Beacon beacon = server.beacon();
        String state = switch (beacon.phase()) {
            case IDLE -> "not open yet";
            case WAITING -> beacon.riders() + " of " + beacon.seats() + " seats taken";
            case PLAYING -> "a game is on";
            case GAME_OVER -> "between games";
        };
        return beacon.host() + "  ·  " + state + "  ·  " + server.endpoint();
    }

    void refresh() {
        riders.display(List.copyOf(rows));
        addRider.setVisible(rows.size() < Settings.MAX_PLAYERS);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).refresh(refusal(i, Set.of(Refusal.Field.NAME, Refusal.Field.COLOUR)), rows.size() > 1);
        }
        Optional<String> ofServer = refusal(0, Set.of(Refusal.Field.SERVER)).map(Refusal::reason);
        RiderRow.mark(server, ofServer.isPresent());
        serverRefusal.display(ofServer);
        hostRefusal.display(refusal(0, Set.of(Refusal.Field.HOST)).map(Refusal::reason));
        progress.display(flow.isConnecting() ? Optional.of("Connecting…") : Optional.empty());
        found.display(discovered.get());
    }

    private Optional<Refusal> refusal(int player, Set<Refusal.Field> fields) {
        return flow.refusals().stream()
                .filter(refusal -> refusal.player() == player && fields.contains(refusal.field()))
                .findFirst();
    }
}
