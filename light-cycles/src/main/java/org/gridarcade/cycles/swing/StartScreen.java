package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.gridarcade.cycles.client.Discovery;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.FormError;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.look.Backdrop;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The first screen: the riders' names and colours, and whether to play bots, join or host. */
final class StartScreen {
    static final int WIDTH = 540;
    static final int USUAL_SEATS = 4;

    private final Navigator navigator;
    private final Supplier<List<Discovery.Found>> discovered;
    private final List<RiderRow> rows = new ArrayList<>();
    private final ValuePanel<List<RiderRow>> riders =
            new ValuePanel<>("wrap, fillx", "[fill]", (panel, all) -> all.forEach(row -> panel.add(row.component())));
    private final JButton addRider = Theme.link("+ Add a rider on this keyboard", this::addRider);
    private final JTextField server = new JTextField();
    private final Choice<Integer> seats = Choices.seats(count -> {});
    private final OpponentsRow opponents;
    private final Choice<Integer> cruisingSpeed;
    private final Choice<RuleSet> soloRules;
    private final Choice<RuleSet> hostRules;
    private final RecordPanel record;
    private final LevelOffer levelOffer;
    private final JPanel recordRow = Theme.group("", "");
    private final ValuePanel<List<Discovery.Found>> found =
            new ValuePanel<>("wrap, fillx, gapy 4", "[fill]", this::listServers);
    private final ValuePanel<Optional<String>> progress = ValuePanel.note(Theme.DIM, WIDTH);
    private final ValuePanel<Optional<String>> serverError = ValuePanel.note(Theme.WARNING, WIDTH);
    private final ValuePanel<Optional<String>> hostError = ValuePanel.note(Theme.WARNING, WIDTH);
    private final ValuePanel<Optional<String>> botsError = ValuePanel.note(Theme.WARNING, WIDTH);
    private final JComponent screen;

    StartScreen(Navigator navigator, Settings filledIn, Supplier<List<Discovery.Found>> discovered, Runnable onKeys) {
        this.navigator = navigator;
        this.discovered = discovered;
        filledIn.players().forEach(this::addRow);
        RiderRow.prepare(server, filledIn.server(), "Address or link, if not this computer", this::join);
        opponents = new OpponentsRow(navigator.preferences(), 3);
        cruisingSpeed = Choices.cruisingSpeed(navigator.preferences());
        soloRules = Choices.rules(navigator.preferences()::setRules);
        hostRules = Choices.rules(navigator.preferences()::setRules);
        record = new RecordPanel(navigator);
        levelOffer = new LevelOffer(navigator);
        seats.display(USUAL_SEATS);

        JPanel card = Theme.card("wrap", "[" + WIDTH + "!, fill]");
        card.add(Theme.heading("Who rides"));
        card.add(riders);
        card.add(addRider, "split 3, growx 0, hidemode 0, gapright push");
        card.add(cruisingSpeed.component(), "growx 0, gapleft push");
        card.add(Theme.link("Keys…", onKeys), "growx 0");
        card.add(Theme.heading("Play on this computer"), "gaptop 12");
        card.add(opponents.component(), "split 3");
        card.add(soloRules.component(), "growx 0");
        card.add(Theme.primary("Play", () -> navigator.play(players())), "growx 0, w 140");
        card.add(botsError);
        recordRow.add(record.component(), "pushx, growx, wmin 0");
        recordRow.add(levelOffer.component());
        card.add(recordRow);

        card.add(Theme.heading("Join a game"), "gaptop 16");
        card.add(server, "split 4");
        card.add(Theme.button("Join", this::join), "growx 0");
        card.add(Theme.button("Watch", () -> navigator.join(server.getText(), players(), false)), "growx 0");
        card.add(Theme.button("Rooms…", () -> navigator.browse(server.getText(), players())), "growx 0");
        card.add(serverError);
        card.add(progress);
        card.add(found);
        card.add(Theme.heading("Host a game"), "gaptop 16");
        card.add(Theme.label("Friends on your network can join.", 13, Font.PLAIN, Theme.DIM), "split 4, wmin 0");
        card.add(seats.component(), "growx 0");
        card.add(hostRules.component(), "growx 0");
        card.add(Theme.button("Host", () -> navigator.hostGame(seats.selected(), players())), "growx 0");
        card.add(hostError);
        screen = Backdrop.around(card);
    }

    JComponent component() {
        return screen;
    }

    void focus() {
        rows.get(0).focus();
    }

    void join() {
        navigator.join(server.getText(), players(), true);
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
        rows.add(new RiderRow(player, this::onEnter, rows::remove, navigator::clearFormErrors));
    }

    /** Enter in a rider's field joins the server that is named, and without one plays against bots. */
    private void onEnter() {
        if (server.getText().isBlank()) {
            navigator.play(players());
        } else {
            join();
        }
    }

    private void listServers(JPanel panel, List<Discovery.Found> servers) {
        for (Discovery.Found it : servers) {
            JButton button = Theme.entry(describe(it), it.beacon().phase() == Phase.WAITING, () -> {
                server.setText(it.endpoint().toString());
                join();
            });

            panel.add(button, "wmin 0");
        }
    }

    static String describe(Discovery.Found server) {
        Beacon beacon = server.beacon();
        String state = Captions.state(beacon.phase(), beacon.riders(), beacon.seats());
        return beacon.host() + "  ·  " + state + "  ·  " + server.endpoint();
    }

    void refresh() {
        opponents.refresh();
        cruisingSpeed.display(navigator.preferences().cruisingSpeed());
        soloRules.display(navigator.preferences().rules());
        hostRules.display(navigator.preferences().rules());
        record.refresh();
        levelOffer.refresh();
        recordRow.setVisible(
                record.component().isVisible() || levelOffer.component().isVisible());
        riders.display(List.copyOf(rows));
        addRider.setVisible(rows.size() < Settings.MAX_PLAYERS);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).refresh(error(i, Set.of(FormError.Field.NAME, FormError.Field.COLOUR)), rows.size() > 1);
        }
        Optional<String> ofServer = error(0, Set.of(FormError.Field.SERVER)).map(FormError::reason);
        RiderRow.mark(server, ofServer.isPresent());
        serverError.display(ofServer);
        botsError.display(error(0, Set.of(FormError.Field.BOTS)).map(FormError::reason));
        hostError.display(error(0, Set.of(FormError.Field.HOST)).map(FormError::reason));
        progress.display(navigator.isConnecting() ? Optional.of("Connecting…") : Optional.empty());
        found.display(discovered.get());
    }

    private Optional<FormError> error(int player, Set<FormError.Field> fields) {
        return navigator.formErrors().stream()
                .filter(error -> error.player() == player && fields.contains(error.field()))
                .findFirst();
    }
}
