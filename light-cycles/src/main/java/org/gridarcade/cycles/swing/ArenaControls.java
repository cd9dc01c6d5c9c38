package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Recording;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The messages and buttons beneath the side panel, where they hide nothing of the arena. */
final class ArenaControls {
    private static final int WIDTH = SidePanel.WIDTH;

    private final Navigator navigator;
    private final KeyHandler keyHandler;
    private final ValuePanel<Optional<String>> message = ValuePanel.note(Theme.WARNING, WIDTH);
    private final JLabel timer = Theme.label("", 17, Font.BOLD, Theme.TEXT);
    private final ValuePanel<Optional<String>> place = ValuePanel.note(Theme.ACCENT, WIDTH);
    private final ValuePanel<Optional<String>> saved = ValuePanel.note(Theme.DIM, WIDTH);
    private final RecordPanel record;
    private final SoloSetupPanel setup;
    private final JPanel soloPanel = Theme.group("wrap, fillx, gapy 8", "[fill]");
    private final JPanel fastForward;
    private final RideButtons buttons;
    private final WaitingPanel waiting;
    private final TableLinks tables;
    private final HostButtons hostButtons;
    private final HostPanel host;
    private final JButton hostLink;
    private final JPanel hosting = Theme.group("wrap, fillx, gapy 4", "[fill]");
    private final JButton tryLevel;
    private final JButton lobby;
    private final JButton watch;
    private final JButton save;
    private final JPanel extras = Theme.group("wrap, fillx, gapy 0", "[fill]");
    private final JPanel whenOut = Theme.group("wrap, fillx, gapy 5", "[fill]");
    private final JPanel panel = Theme.group("wrap, fillx", "[fill]");

    ArenaControls(Navigator navigator, KeyHandler keyHandler) {
        this.navigator = navigator;
        this.keyHandler = keyHandler;
        record = new RecordPanel(navigator);
        setup = new SoloSetupPanel(navigator);
        waiting = new WaitingPanel(navigator, WIDTH);
        tables = new TableLinks(navigator);
        hostButtons = new HostButtons(navigator);
        host = new HostPanel(navigator, 2);
        hostLink =
                Theme.link("", () -> navigator.inSession(session -> session.openHostPanel(!session.isHostPanelOpen())));
        hosting.add(host.component(), "wmin 0");
        hosting.add(hostButtons.component(), "split 2");
        hosting.add(hostLink, "w 90!");
        fastForward = links(
                Theme.link("Fast-forward (F)", () -> navigator.ask(Request.Simple.FORWARD)),
                Theme.link("Skip to result (X)", () -> navigator.ask(Request.Simple.SKIP)));
        buttons = new RideButtons(navigator);
        tryLevel = Theme.button("", () -> navigator.suggestedLevel().ifPresent(this::restartAt));
        lobby = Theme.link("Lobby…", () -> navigator.inSession(session -> session.openLobby(true)));
        watch = Theme.link("Watch the replay (R)", navigator::watchReplay);
        save = Theme.link("Save it", navigator::saveReplay);

        soloPanel.add(record.component());
        soloPanel.add(setup.component());
        whenOut.add(timer, "wmin 0");
        whenOut.add(waiting.component());
        whenOut.add(place);
        whenOut.add(soloPanel);
        whenOut.add(buttons.ride);
        whenOut.add(tryLevel);
        whenOut.add(buttons.rejoin, "wmin 0");
        whenOut.add(buttons.startNow);
        whenOut.add(buttons.findRoom);
        extras.add(fastForward);
        extras.add(links(watch, save));
        extras.add(saved);
        extras.add(tables.component());
        extras.add(links(lobby, buttons.stopRiding, Theme.link("Leave (Esc)", keyHandler::leave)));
        whenOut.add(extras);
        panel.add(message);
        panel.add(whenOut, "wmin 0");
        panel.add(hosting, "wmin 0");
    }

    private void restartAt(Level level) {
        navigator.preferences().setLevel(level);
        navigator.restartSolo();
    }

    private static JPanel links(JButton... links) {
        JPanel row = Theme.group("center, gapx 0", "");
        Stream.of(links).forEach(row::add);
        return row;
    }

    JComponent component() {
        return panel;
    }

    void refresh(ServerSession session) {
        boolean solo = navigator.isSolo();
        Optional<String> advice = session.isGameOn() ? Captions.arena(session) : Captions.status(session);
        message.display(keyHandler.question().or(() -> advice).filter(text -> !navigator.isPaused()));
        whenOut.setVisible(session.room().game().isPresent() && !session.isRiding() && !navigator.isPaused());

        Optional<RoomView> shared = Optional.of(session.room())
                .filter(room -> !solo && !session.client().isClassic());
        timer.setVisible(shared.filter(it -> !session.isGameOn()
                        || it.waitingFor() != Notice.Wait.Reason.NOTHING
                        || it.next().framesLeft().isPresent())
                .isPresent());
        timer.setText(shared.map(RoomCaptions::nextGame).orElse(""));
        place.display(shared.flatMap(RoomCaptions::placesAndReadiness));
        lobby.setVisible(shared.isPresent());
        waiting.refresh(session.room());
        tables.refresh(session);
        refreshHosting(session);
        buttons.refresh(session);
        fastForward.setVisible(navigator.may(Action.FORWARD) && !session.isPlayingOut());
        Optional<Level> nextLevel = navigator.suggestedLevel();
        tryLevel.setVisible(nextLevel.isPresent());
        nextLevel.ifPresent(level -> tryLevel.setText("Try " + level));
        soloPanel.setVisible(solo);
        record.refresh();
        setup.refresh();

        Optional<Recording> recording = session.recording();
        watch.getParent().setVisible(recording.isPresent());
        save.setEnabled(recording.filter(Recording::isSaved).isEmpty());
        saved.display(recording.flatMap(Recording::note));
        // The riders' list would otherwise shrink past reading.
        extras.setVisible(!(hosting.isVisible() && session.isHostPanelOpen()));
    }

    private void refreshHosting(ServerSession session) {
        hosting.setVisible(navigator.may(Action.SET));
        hostButtons.refresh(session.room());
        host.refresh(session.room());
        host.component().setVisible(session.isHostPanelOpen());
        hostLink.setText(session.isHostPanelOpen() ? "Hide" : "Settings…");
    }
}
