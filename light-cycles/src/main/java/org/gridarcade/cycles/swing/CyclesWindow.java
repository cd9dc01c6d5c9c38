package org.gridarcade.cycles.swing;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.store.SettingsFile;
import org.gridarcade.cycles.swing.arena.ArenaPainter;
import org.gridarcade.cycles.swing.arena.Neon;

/** The Light Cycles window. */
public final class CyclesWindow {
    private static final Dimension SMALLEST = new Dimension(720, 520);
    private static final double SHAPE = 1.36;
    private static final int ICON = 128;

    /**
     * What the command line asked for. Whatever it left out is taken from the last time.
     *
     * @param connector opens a connection without waiting for it
     */
    public record Options(
            Optional<Endpoint> server,
            Optional<Name> name,
            Optional<Colour> colour,
            int picturesPerSecond,
            Function<Endpoint, Client> connector,
            Hosting hosting) {
        /** The start screen's fields. */
        Settings fillIn(Settings remembered, String login) {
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
                    .withServer(server.map(Endpoint::toString).orElse(remembered.server()))
                    .withPlayers(name.isPresent() ? players.subList(0, 1) : players);
        }
    }

    private CyclesWindow() {}

    /**
     * Opens the window, and returns once it has been closed.
     *
     * @throws IOException if there is no display
     */
    public static void show(Options options, SettingsFile file) throws IOException, InterruptedException {
        requireDisplay();
        ExecutorService background = Executors.newSingleThreadExecutor();
        Memory memory = new Memory(file.load(), settings -> background.execute(() -> file.save(settings)));
        Flow flow = new Flow(options.connector(), options.hosting(), background, memory, System::nanoTime);
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> open(options, flow, memory, closed::countDown));
            closed.await();
        } catch (InvocationTargetException e) {
            throw new IOException("the window cannot be opened: " + e.getCause(), e);
        } finally {
            background.shutdown();
            background.awaitTermination(5, TimeUnit.SECONDS);
        }
    }

    private static void requireDisplay() throws IOException {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new IOException(
                    "no window can be opened here: run this on a desktop, with a Java that is not \"headless\";"
                            + " or run 'arcade cycles server --lan' here and join it from one",
                    e);
        }
    }

    private static void open(Options options, Flow flow, Memory memory, Runnable onClosed) {
        Theme.install();
        JFrame frame = new JFrame();
        Settings filledIn = options.fillIn(memory.settings(), System.getProperty("user.name", ""));
        Screens screens = new Screens(frame, flow, memory, filledIn, options.picturesPerSecond());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                screens.close();
                onClosed.run();
            }
        });
        Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int height = (int) (0.94 * Math.min(desktop.height, desktop.width / SHAPE));
        frame.setMinimumSize(SMALLEST);
        frame.setSize((int) (height * SHAPE), height);
        frame.setLocationRelativeTo(null);
        frame.setIconImage(icon());
        screens.open(options.server().isPresent() && options.name().isPresent());
    }

    private static Image icon() {
        BufferedImage icon = new BufferedImage(ICON, ICON, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = icon.createGraphics();
        ArenaPainter.smooth(g);
        new Pen(g).box(0, 0, ICON, ICON, ICON / 3.0, Theme.PANEL);
        Neon.write(g, "LC", ICON / 2.0, ICON / 2.0, ICON * 0.4, Theme.ACCENT, 1);
        g.dispose();
        return icon;
    }
}
