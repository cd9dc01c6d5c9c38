package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.gridarcade.cycles.swing.look.Backdrop;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The screen before a game: the seats, how to invite others, the keys and the scores. */
final class LobbyScreen {
    private static final int WIDTH = 560;

    private record Keys(KeyBindings bindings, List<Name> players) {}

    private final Navigator navigator;
    private final SettingsStore settingsStore;
    private final KeyHandler keyHandler;
    private final JLabel headline = Theme.label("", 22, Font.BOLD, Theme.TEXT);
    private final JLabel serverLabel = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final ValuePanel<Invitation> invitation = Invitation.text(WIDTH);
    private final ValuePanel<Invitation> qrCode = Invitation.qrCode();
    private final WaitingPanel waiting;
    private final TableLinks tables;
    private final HostButtons hostButtons;
    private final ValuePanel<List<List<Name>>> teams = new ValuePanel<>("wrap, gapy 2", "", LobbyScreen::listTeams);
    private final JLabel roomLabel = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final ValuePanel<Optional<String>> place = ValuePanel.note(Theme.ACCENT, WIDTH);
    private final ValuePanel<SeatGrid> seats;
    private final ValuePanel<Keys> keys = new ValuePanel<>("wrap 2, gapy 2", "", LobbyScreen::listKeys);
    private final ValuePanel<ScoresPanel> scores = ScoresPanel.panel();
    private final ValuePanel<Optional<String>> status = ValuePanel.note(Theme.WARNING, WIDTH);
    private final RideButtons buttons;
    private final HostPanel host;
    private final Choice<Integer> cruisingSpeed;
    private final JButton leave;
    private final JButton playBots;
    private final JButton rooms;
    private final JComponent screen;

    LobbyScreen(Navigator navigator, SettingsStore settingsStore, KeyHandler keyHandler) {
        this.navigator = navigator;
        this.settingsStore = settingsStore;
        this.keyHandler = keyHandler;
        buttons = new RideButtons(navigator);
        seats = SeatGrid.panel(name -> navigator.ask(new Request.Kick(name)));
        host = new HostPanel(navigator, 3);
        hostButtons = new HostButtons(navigator);
        waiting = new WaitingPanel(navigator, WIDTH);
        tables = new TableLinks(navigator);
        cruisingSpeed = Choices.cruisingSpeed(navigator.preferences());
        leave = Theme.button("", keyHandler::leave);
        playBots = Theme.link("Play bots instead", this::playBots);
        rooms = Theme.link(
                "Other rooms…",
                () -> navigator.inSession(session -> session.rooms().browse(true)));

        JPanel actions = Theme.group("", "");
        Stream.of(buttons.ride, buttons.startNow, buttons.findRoom, buttons.stopRiding, playBots)
                .forEach(actions::add);

        JPanel card = Theme.group("wrap", "[" + WIDTH + "!, fill]");
        card.add(headline, "split 2, wmin 0");
        card.add(leave, "growx 0");
        card.add(serverLabel, "wmin 0");
        card.add(roomLabel, "wmin 0");
        card.add(invitation);
        card.add(hostButtons.component(), "gaptop 4");
        card.add(seats, "gaptop 8");

        card.add(waiting.component(), "gaptop 4");
        card.add(place, "gaptop 6");
        card.add(status);
        card.add(buttons.rejoin, "growx 0");
        card.add(actions, "gaptop 6");
        card.add(host.component(), "gaptop 6");
        card.add(teams);
        card.add(cruisingSpeed.component(), "split 2, growx 0, gaptop 10");
        card.add(rooms, "growx 0, gapleft push");
        card.add(keys);
        card.add(scores, "gaptop 8");
        card.add(tables.component());
        JPanel whole = Theme.card("gapx 0", "");
        whole.add(card, "top");
        whole.add(qrCode, "top, gapleft 20");
        screen = Backdrop.around(whole);
    }

    JComponent component() {
        return screen;
    }

    void refresh(ServerSession session) {
        RoomView room = session.room();
        boolean classic = session.client().isClassic();
        headline.setText(Captions.lobby(session));
        serverLabel.setText("On " + session.server()
                + (classic ? ", by the classic protocol, which does not say who else is in" : ""));
        serverLabel.setVisible(navigator.host().isEmpty());
        Invitation latest = new Invitation(navigator.host(), session.code());
        invitation.display(latest);
        qrCode.display(latest);
        rooms.setVisible(!classic);
        waiting.refresh(room);
        tables.refresh(session);
        hostButtons.refresh(room);
        teams.display(IntStream.range(0, room.settings().teams())
                .mapToObj(room::members)
                .toList());
        status.display(keyHandler.question().or(() -> Captions.status(session)));
        seats.display(SeatGrid.of(session.client()));
        keys.display(new Keys(settingsStore.bindings(), session.names()));
        scores.display(ScoresPanel.of(session));
        leave.setText(session.isLobbyOpen() ? "Back (Esc)" : "Leave (Esc)");
        buttons.refresh(session);
        buttons.stopRiding.setText(room.may(Action.SET) ? "Host without riding" : "Stop riding");
        host.refresh(room);
        host.component().setVisible(room.may(Action.SET));
        cruisingSpeed.display(navigator.preferences().cruisingSpeed());
        roomLabel.setVisible(!classic);
        roomLabel.setText(RoomCaptions.room(room));
        place.display(RoomCaptions.places(room).filter(text -> !classic));
        playBots.setVisible(navigator.host().isEmpty()
                && !room.isHost()
                && (room.next().missing() > 0 || room.waitingFor() == Notice.Wait.Reason.BUSY));
    }

    private void playBots() {
        navigator.preferences().ensureBots();
        navigator.restartSolo();
    }

    private static void listTeams(JPanel panel, List<List<Name>> members) {
        for (int number = 0; number < members.size(); number++) {
            Team team = new Team(number);
            String names = members.get(number).stream().map(Name::toString).collect(Collectors.joining(", "));
            panel.add(Theme.note(team.label() + ": " + (names.isEmpty() ? "only bots" : names), team.colour(), WIDTH));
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
