package org.gridarcade.cycles.swing;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.RecordsFile;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.store.SettingsFile;
import org.gridarcade.cycles.swing.flow.Destination;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.PersonalRecords;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.flow.WindowServices;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** The Light Cycles window. */
public final class CyclesWindow {

    /**
     * What the command line asked for. Whatever it left out is taken from the last time.
     *
     * @param solo the bots to ride against at once
     */
    public record Options(
            Optional<Destination> server,
            Optional<Name> name,
            Optional<Colour> colour,
            int picturesPerSecond,
            Optional<SoloOptions> solo) {
        /** The start screen's fields. */
        public Settings fillIn(Settings remembered, String login) {
            List<Settings.Player> players = new ArrayList<>(remembered.players());
            if (players.isEmpty()) {
                players.add(new Settings.Player(login.matches("\\p{L}[\\w.-]{0,15}") ? login : "", ""));
            }
            Settings.Player last = players.get(0);
            // A second window under another name would only be refused the first one's colour.
            boolean samePerson = name.isEmpty() || name.get().toString().equalsIgnoreCase(last.name());
            players.set(
                    0,
                    new Settings.Player(
                            name.map(Name::toString).orElse(last.name()),
                            colour.map(Colour::toString).orElse(samePerson ? last.colour() : "")));
            return remembered
                    .withServer(server.map(Destination::toString).orElse(remembered.server()))
                    .withPlayers(name.isPresent() ? players.subList(0, 1) : players);
        }

        /** What to save. A name on the command line hides the other saved riders, and must not erase them. */
        Settings toSave(Settings current, Settings remembered) {
            return name.isPresent()
                    ? current.withPlayers(
                            remembered.withLeadingPlayers(current.players()).players())
                    : current;
        }
    }

    /** What the command line said of the bots to ride against, and of the rules. */
    public record SoloOptions(Optional<Integer> bots, Optional<Level> level, Optional<RuleSet> rules) {
        /** The player rides alone, so "no bots" from the last time will not do. */
        void applyTo(Preferences preferences) {
            preferences.ensureBots();
            Opponents remembered = preferences.opponents();
            preferences.setOpponents(new Opponents(bots.orElse(remembered.bots()), level.orElse(remembered.level())));
            rules.ifPresent(preferences::setRules);
        }
    }

    private CyclesWindow() {}

    public static boolean hasDisplay() {
        return AppFrame.hasDisplay();
    }

    /**
     * Opens the window, and returns once it has been closed.
     *
     * @throws IOException if there is no display
     */
    public static void show(Options options, WindowServices services, SettingsFile file, RecordsFile recordsFile)
            throws IOException, InterruptedException {
        ExecutorService background = Executors.newSingleThreadExecutor();
        Settings remembered = file.load();
        SettingsStore settingsStore = new SettingsStore(
                remembered, settings -> background.execute(() -> file.save(options.toSave(settings, remembered))));
        PersonalRecords records =
                new PersonalRecords(recordsFile.load(), game -> background.execute(() -> recordsFile.add(game)));
        Navigator navigator = new Navigator(services, background, settingsStore, records, System::nanoTime);
        Settings filledIn = options.fillIn(settingsStore.settings(), System.getProperty("user.name", ""));
        try {
            AppFrame.show(frame -> {
                WindowController controller = new WindowController(frame, navigator, settingsStore, filledIn, options);
                controller.open(options);
                return controller::close;
            });
        } finally {
            background.shutdown();
            background.awaitTermination(5, TimeUnit.SECONDS);
        }
    }

    /**
     * Opens a window that shows a replay, and returns once it has been closed.
     *
     * @throws IOException if there is no display
     */
    public static void show(Replay replay, String name, int picturesPerSecond)
            throws IOException, InterruptedException {
        AppFrame.show(frame -> watch(frame, replay, name, picturesPerSecond));
    }

    private static Runnable watch(JFrame frame, Replay replay, String name, int picturesPerSecond) {
        ReplayPlayer replayPlayer = new ReplayPlayer(replay, System::nanoTime);
        ReplayScreen screen = new ReplayScreen(replayPlayer, System::nanoTime, picturesPerSecond, frame::dispose);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
            if (event.getID() == KeyEvent.KEY_PRESSED && event.getKeyCode() == KeyBindings.LEAVE) {
                frame.dispose();
            } else if (event.getID() == KeyEvent.KEY_PRESSED) {
                replayPlayer.press(event.getKeyCode());
            }
            return !event.isAltDown() && !event.isMetaDown();
        });
        frame.setTitle("Light Cycles - " + name);
        frame.setContentPane(screen.component());
        frame.setVisible(true);
        replayPlayer.seek(0);
        Timer timer = new Timer(WindowController.TICK_MILLIS, event -> screen.advance());
        timer.start();
        return timer::stop;
    }
}
