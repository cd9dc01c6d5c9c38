package org.gridarcade.cycles.swing;

import java.awt.Dialog;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.gridarcade.cycles.client.Discovery;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.sound.SoundPlayer;
import org.gridarcade.cycles.swing.sound.SoundTriggers;
import org.jspecify.annotations.Nullable;

/** Shows the navigator's screen in the frame, refreshes it on a timer, and routes keys. Runs on the Swing thread. */
final class WindowController {
    static final int TICK_MILLIS = 5;

    /** Forms and lists are refreshed this seldom; only the arena is checked on every tick. */
    private static final int TICKS_PER_REFRESH = 10;

    private final JFrame frame;
    private final Navigator navigator;
    private final int picturesPerSecond;
    private final KeyHandler keyHandler;
    private final Optional<Discovery> discovery;
    private final SoundPlayer soundPlayer = SoundPlayer.start();
    private final SoundTriggers soundTriggers;
    private final StartScreen start;
    private final KeysScreen keys;
    private final RoomsScreen rooms;
    private final LobbyScreen lobby;
    private final TableScreen table;
    private final ArenaScreen arena;
    private final Timer timer = new Timer(TICK_MILLIS, event -> tick());
    private final Settings.Player firstPlayer;
    private @Nullable ReplayScreen replay;
    private boolean rebinding;
    private long ticks;

    WindowController(
            JFrame frame,
            Navigator navigator,
            SettingsStore settingsStore,
            Settings filledIn,
            CyclesWindow.Options options) {
        this.frame = frame;
        this.navigator = navigator;
        picturesPerSecond = options.picturesPerSecond();
        firstPlayer = filledIn.players().get(0);
        // Listening for servers opens a port, which someone who only wants to play alone has not asked for.
        discovery = options.solo().isPresent() ? Optional.empty() : Optional.of(Discovery.start());
        keyHandler = new KeyHandler(navigator, settingsStore, System::nanoTime);
        soundTriggers = new SoundTriggers(effect -> {
            if (!settingsStore.settings().muted()) {
                soundPlayer.play(effect);
            }
        });
        start = new StartScreen(
                navigator, filledIn, () -> discovery.map(Discovery::servers).orElse(List.of()), () -> rebinding = true);
        keys = new KeysScreen(settingsStore, () -> rebinding = false);
        rooms = new RoomsScreen(navigator, keyHandler);
        lobby = new LobbyScreen(navigator, settingsStore, keyHandler);
        table = new TableScreen(navigator, keyHandler);
        arena = new ArenaScreen(navigator, settingsStore, keyHandler, System::nanoTime, picturesPerSecond);
    }

    void open(CyclesWindow.Options options) {
        // Keys are taken before any component sees them, so that steering never depends on which has the focus.
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this::dispatchKey);
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                keyHandler.releaseAll();
                navigator.setPaused(true);
            }
        });
        options.solo().ifPresent(solo -> {
            solo.applyTo(navigator.preferences());
            navigator.playAlone(
                    firstPlayer.name().isEmpty() ? new Settings.Player("Rider", firstPlayer.colour()) : firstPlayer);
        });
        tick();
        frame.setVisible(true);
        start.focus();
        if (options.server().isPresent() && options.name().isPresent()) {
            start.join();
        }
        timer.start();
    }

    void close() {
        timer.stop();
        navigator.leave();
        discovery.ifPresent(Discovery::close);
        soundPlayer.close();
    }

    private boolean dispatchKey(KeyEvent event) {
        // An open list or dialog needs the arrows, Enter and Esc for itself.
        if (Choice.isAnyOpen() || SwingUtilities.getRoot(event.getComponent()) instanceof Dialog) {
            keyHandler.releaseAll();
            return false;
        }
        boolean inGame = navigator.screen() != Navigator.Screen.START && navigator.screen() != Navigator.Screen.ROOMS;
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            if (rebinding && !inGame) {
                return keys.press(codeOf(event));
            }
            keyHandler.press(codeOf(event));
        } else if (event.getID() == KeyEvent.KEY_RELEASED) {
            keyHandler.release(codeOf(event));
        }
        // The system's own short cuts, such as Alt+F4, must still get through.
        return inGame && !event.isAltDown() && !event.isMetaDown();
    }

    /** Letters outside the Latin alphabet have only an extended code. */
    private static int codeOf(KeyEvent event) {
        return event.getKeyCode() == KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode();
    }

    private void tick() {
        navigator.tick();
        keyHandler.tick();
        JComponent wanted = switch (navigator.screen()) {
            case START -> rebinding ? keys.component() : start.component();
            case ROOMS -> rooms.component();
            case LOBBY -> lobby.component();
            case TABLE -> table.component();
            case ARENA, RESULT -> arena.component();
            case REPLAY -> replay().component();
        };
        boolean changed = !wanted.equals(frame.getContentPane());
        if (changed || ticks++ % TICKS_PER_REFRESH == 0) {
            refresh();
        }
        if (changed) {
            switchTo(wanted);
        }
        if (wanted.equals(arena.component())) {
            navigator.session().ifPresent(session -> {
                Optional<Scene> scene = session.client().scene(picturesPerSecond);
                scene.filter(it -> !session.isPlayingOut()).ifPresent(soundTriggers::follow);
                arena.advance(session, scene);
            });
        } else if (navigator.screen() == Navigator.Screen.REPLAY) {
            replay().advance();
        }
    }

    private ReplayScreen replay() {
        ReplayPlayer replayPlayer = navigator.replayPlayer().orElseThrow();
        if (replay == null || !replay.shows(replayPlayer)) {
            replay = new ReplayScreen(replayPlayer, System::nanoTime, picturesPerSecond, navigator::closeReplay);
        }
        return replay;
    }

    private void switchTo(JComponent screen) {
        frame.setContentPane(screen);
        frame.validate();
        frame.repaint();
        if (screen.equals(start.component())) {
            start.focus();
        } else if (screen.equals(rooms.component())) {
            rooms.focus();
        } else {
            screen.requestFocusInWindow();
        }
    }

    private void refresh() {
        String title = Captions.title(navigator);
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
        switch (navigator.screen()) {
            case START -> {
                start.refresh();
                keys.refresh();
            }
            case LOBBY -> navigator.session().ifPresent(lobby::refresh);
            case ROOMS -> navigator.session().ifPresent(rooms::refresh);
            case ARENA, RESULT -> navigator.session().ifPresent(arena::refresh);
            case TABLE -> navigator.session().ifPresent(table::refresh);
            case REPLAY -> {}
        }
    }
}
