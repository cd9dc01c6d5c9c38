package org.gridarcade.cycles.swing;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.gridarcade.cycles.client.Discovery;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Keyboard;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.gridarcade.cycles.swing.sound.SoundTrack;
import org.gridarcade.cycles.swing.sound.Speaker;
import org.jspecify.annotations.Nullable;

/** Fills the frame with the screen that the flow is on, and keeps it fresh. It lives on the Swing thread. */
final class Screens {
    static final int TICK_MILLIS = 5;

    /** Forms and lists need no more than this; only the arena is looked at on every tick. */
    private static final int TICKS_PER_REFRESH = 10;

    private final JFrame frame;
    private final Navigator flow;
    private final int picturesPerSecond;
    private final Keyboard keyboard;
    private final Optional<Discovery> discovery;
    private final Speaker speaker = Speaker.start();
    private final SoundTrack sounds;
    private final StartScreen start;
    private final KeysScreen keys;
    private final RoomsScreen rooms;
    private final LobbyScreen lobby;
    private final ArenaScreen arena;
    private final Timer timer = new Timer(TICK_MILLIS, event -> tick());
    private final Settings.Player first;
    private @Nullable ReplayScreen replay;
    private boolean rebinding;
    private long ticks;

    Screens(JFrame frame, Navigator flow, SettingsStore memory, Settings filledIn, CyclesWindow.Options options) {
        this.frame = frame;
        this.flow = flow;
        picturesPerSecond = options.picturesPerSecond();
        first = filledIn.players().get(0);
        // Listening for servers opens a port, which someone who only wants to play alone has not asked for.
        discovery = options.solo().isPresent() ? Optional.empty() : Optional.of(Discovery.start());
        keyboard = new Keyboard(flow, memory, System::nanoTime);
        sounds = new SoundTrack(cue -> {
            if (!memory.settings().muted()) {
                speaker.play(cue);
            }
        });
        start = new StartScreen(
                flow, filledIn, () -> discovery.map(Discovery::servers).orElse(List.of()), () -> rebinding = true);
        keys = new KeysScreen(memory, () -> rebinding = false);
        rooms = new RoomsScreen(flow, keyboard);
        lobby = new LobbyScreen(flow, memory, keyboard);
        arena = new ArenaScreen(flow, memory, keyboard, System::nanoTime, picturesPerSecond);
    }

    void open(CyclesWindow.Options options) {
        // Keys are taken before any component sees them, so that steering never depends on which has the focus.
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this::takeKey);
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                keyboard.releaseAll();
                flow.setPaused(true);
            }
        });
        options.solo().ifPresent(opponents -> {
            flow.choose(opponents);
            flow.playAlone(first.name().isEmpty() ? new Settings.Player("Rider", first.colour()) : first);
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
        flow.leave();
        discovery.ifPresent(Discovery::close);
        speaker.close();
    }

    private boolean takeKey(KeyEvent event) {
        boolean inGame = flow.screen() != Navigator.Screen.START && flow.screen() != Navigator.Screen.ROOMS;
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            if (rebinding && !inGame) {
                return keys.press(codeOf(event));
            }
            keyboard.press(codeOf(event));
        } else if (event.getID() == KeyEvent.KEY_RELEASED) {
            keyboard.release(codeOf(event));
        }
        // The system's own short cuts, such as Alt+F4, must still get through.
        return inGame && !event.isAltDown() && !event.isMetaDown();
    }

    /** Letters outside the Latin alphabet have only an extended code. */
    private static int codeOf(KeyEvent event) {
        return event.getKeyCode() == KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode();
    }

    private void tick() {
        flow.tick();
        keyboard.tick();
        JComponent wanted = switch (flow.screen()) {
            case START -> rebinding ? keys.component() : start.component();
            case ROOMS -> rooms.component();
            case LOBBY -> lobby.component();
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
            flow.visit().ifPresent(visit -> {
                Optional<Scene> scene = visit.client().scene(picturesPerSecond);
                scene.ifPresent(sounds::follow);
                arena.advance(visit, scene);
            });
        } else if (flow.screen() == Navigator.Screen.REPLAY) {
            replay().advance();
        }
    }

    private ReplayScreen replay() {
        ReplayPlayer viewing = flow.viewing().orElseThrow();
        if (replay == null || !replay.shows(viewing)) {
            replay = new ReplayScreen(viewing, System::nanoTime, picturesPerSecond, flow::closeReplay);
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
        String title = Captions.title(flow);
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
        switch (flow.screen()) {
            case START -> {
                start.refresh();
                keys.refresh();
            }
            case LOBBY -> flow.visit().ifPresent(lobby::refresh);
            case ROOMS -> flow.visit().ifPresent(rooms::refresh);
            case ARENA, RESULT -> flow.visit().ifPresent(arena::refresh);
            case REPLAY -> {}
        }
    }
}
