package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Capabilities;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.gridarcade.cycles.swing.look.Backdrop;
import org.gridarcade.cycles.swing.look.Swatch;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The screen before a game: the seats, how to invite others, the keys and the scores. */
final class LobbyScreen {
    private static final int WIDTH = 560;

    private record Seats(Notice.Lobby lobby, Set<Name> own, boolean showFree) {}

    private record Keys(KeyBindings bindings, List<Name> players) {}

    private final Navigator navigator;
    private final SettingsStore settingsStore;
    private final KeyHandler keyHandler;
    private final JLabel headline = Theme.label("", 22, Font.BOLD, Theme.TEXT);
    private final JLabel serverLabel = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final ValuePanel<Invitation> invitation = Invitation.text(WIDTH);
    private final ValuePanel<Invitation> qrCode = Invitation.qrCode();
    private final JPanel bots = Theme.group("", "");
    private final ValuePanel<Seats> seats =
            new ValuePanel<>("wrap 4, fillx, gap 6", "[fill, sizegroup]", LobbyScreen::listSeats);
    private final ValuePanel<Keys> keys = new ValuePanel<>("wrap 2, gapy 2", "", LobbyScreen::listKeys);
    private final ValuePanel<ScoresPanel> scores = ScoresPanel.panel();
    private final ValuePanel<Optional<String>> status = ValuePanel.note(Theme.WARNING, WIDTH);
    private final JButton ride;
    private final JButton rooms;
    private final JComponent screen;

    LobbyScreen(Navigator navigator, SettingsStore settingsStore, KeyHandler keyHandler) {
        this.navigator = navigator;
        this.settingsStore = settingsStore;
        this.keyHandler = keyHandler;
        ride = Theme.primary("Ride (Enter)", navigator::rideNext);
        rooms = Theme.link(
                "Other rooms…",
                () -> navigator.session().ifPresent(session -> session.rooms().browse(true)));
        bots.add(Theme.label("Fill the free seats with bots:", 13, Font.PLAIN, Theme.DIM));
        for (Level level : Level.values()) {
            bots.add(Theme.button(
                    level.toString(),
                    () -> navigator
                            .session()
                            .ifPresent(session -> session.rooms().addBots(level))));
        }
        JPanel card = Theme.group("wrap", "[" + WIDTH + "!, fill]");
        JPanel top = Theme.group("", "[grow]");
        top.add(headline, "wmin 0");
        top.add(ride, "split, right");

        top.add(Theme.button("Leave (Esc)", keyHandler::leave), "right");
        card.add(top);
        card.add(serverLabel, "wmin 0");
        card.add(invitation);
        card.add(status);
        card.add(seats, "gaptop 8");
        card.add(bots, "gaptop 4");
        card.add(keys, "gaptop 10");
        card.add(scores, "gaptop 8");
        card.add(rooms, "growx 0, alignx right");
        JPanel whole = Theme.card("gapx 0", "");
        whole.add(card, "top");
        whole.add(qrCode, "top, gapleft 20");
        screen = Backdrop.around(whole);
    }

    JComponent component() {
        return screen;
    }

    void refresh(ServerSession session) {
        Capabilities capabilities = session.capabilities();
        headline.setText(Captions.lobby(session));
        serverLabel.setText("On " + session.server()
                + (capabilities.listsRiders() ? "" : ", by the classic protocol, which does not say who else is in"));
        serverLabel.setVisible(navigator.host().isEmpty());
        Invitation latest = new Invitation(navigator.host(), session.rooms().code());
        invitation.display(latest);
        qrCode.display(latest);
        rooms.setVisible(capabilities.hasRooms());
        bots.setVisible(session.rooms().canAddBots());
        status.display(keyHandler.question().or(() -> Captions.status(session)));
        seats.display(
                new Seats(session.room().lobby(), Set.copyOf(session.client().seats()), capabilities.listsRiders()));
        keys.display(new Keys(settingsStore.bindings(), session.names()));
        scores.display(ScoresPanel.of(session));
        ride.setVisible(!session.isSeated() && !session.seating().isWanted());
    }

    private static void listSeats(JPanel panel, Seats seats) {
        List<Rider> riders = seats.lobby().riders();
        List<Color> colours = RiderColours.of(riders);
        for (int i = 0; i < (seats.showFree() ? seats.lobby().seats() : riders.size()); i++) {
            boolean taken = i < riders.size();
            boolean own = taken && seats.own().contains(riders.get(i).name());
            JLabel seat = taken
                    ? Theme.label(riders.get(i).name() + (own ? " (you)" : ""), 13, Font.BOLD, Theme.TEXT)
                    : Theme.label("Free seat", 13, Font.PLAIN, Theme.DIM);
            seat.setIcon(new Swatch(taken ? Optional.of(colours.get(i)) : Optional.empty(), 14));
            seat.setIconTextGap(8);
            seat.putClientProperty(
                    FlatClientProperties.STYLE, "border: 10,10,10,6," + (own ? "#30D5FF" : "#223653") + ",1,10");
            panel.add(seat, "w 0:100:");
        }
    }

    private static void listKeys(JPanel panel, Keys keys) {
        int players = keys.players().size();
        for (int player = 0; player < players; player++) {
            List<KeyHint> hints = KeyHint.forPlayer(keys.bindings(), player, players);
            if (players > 1) {
                panel.add(
                        Theme.label(keys.players().get(player).toString(), 13, Font.BOLD, Theme.TEXT), "w 0::140, top");
            }
            panel.add(KeyHint.component(hints, players > 1 ? WIDTH - 150 : WIDTH));
        }
    }
}
