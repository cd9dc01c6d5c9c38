package org.gridarcade.gt2048.screen;

import java.io.IOError;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.FrameEncoder;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.session.FrontEnd;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.SessionView;
import org.jline.terminal.Size;

/**
 * Full-screen play. One thread owns the game and draws it. Keys, resizes and the coach's answers come from other
 * threads as events, and all that are waiting are handled before the next frame, so drawing never holds up a key.
 */
public final class FullScreen implements FrontEnd {
    private static final long FRAME_MILLIS = 16;
    private static final int MAX_WAITING_EVENTS = 1024;

    private final BlockingQueue<Runnable> events = new ArrayBlockingQueue<>(MAX_WAITING_EVENTS);
    private final FrameEncoder encoder = new FrameEncoder();
    private final Adviser adviser = new LazySolver();
    private final RawTerminal terminal;
    private final DisplaySettings settings;
    private final DisplayState display = new DisplayState(() -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));

    private FullScreen(RawTerminal terminal, DisplaySettings settings) {
        this.terminal = terminal;
        this.settings = settings;
    }

    /** Empty if input or output is not a terminal fit for the full screen. */
    public static Optional<FullScreen> onSystemTerminal(Theme theme, boolean animated) {
        return RawTerminal.open().map(terminal -> new FullScreen(terminal, terminal.settings(theme, animated)));
    }

    /** What is typed at the terminal. */
    public Reader input() {
        return terminal.reader();
    }

    @Override
    public SessionView view() {
        return display;
    }

    @Override
    public void open() {
        terminal.takeOver();
    }

    @Override
    public void run(Session session, GT2048InputReader reader) {
        Executor solverThread = Executors.newSingleThreadExecutor(task -> daemon("coach", task));
        BackgroundCoach coach = new BackgroundCoach(adviser, solverThread, this::post);
        PageController pages = new PageController(session, display, settings, coach);
        daemon("keys", () -> readKeys(reader, pages)).start();
        try {
            runEventLoop(session, pages);
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
        terminal.closeWith(pages.lastLines());
    }

    @Override
    public void close() {
        terminal.close();
    }

    private void runEventLoop(Session session, PageController pages) throws InterruptedException {
        terminal.onRedrawNeeded(() -> post(() -> redraw(pages)));
        redraw(pages);
        while (pages.isOpen()) {
            boolean moving = pages.tick();
            terminal.write(encoder.encode(pages.draw()));
            adviser.prepareFor(session.board());
            Runnable event = moving ? events.poll(FRAME_MILLIS, TimeUnit.MILLISECONDS) : events.take();
            for (; event != null && pages.isOpen(); event = events.poll()) {
                event.run();
            }
        }
    }

    private void redraw(PageController pages) {
        Size size = terminal.size();
        pages.resize(size.getColumns(), size.getRows());
        encoder.invalidate();
    }

    private void press(Key key, PageController pages) {
        if (key == Key.Control.SUSPEND) {
            terminal.suspend();
            redraw(pages);
        } else if (key == Key.Control.REDRAW) {
            redraw(pages);
        } else {
            pages.press(key);
        }
    }

    private void readKeys(GT2048InputReader reader, PageController pages) {
        try {
            for (Optional<Key> key = reader.readKey(); key.isPresent(); key = reader.readKey()) {
                Key pressed = key.get();
                post(() -> press(pressed, pages));
            }
        } catch (UncheckedIOException | IOError closed) {
            // A closed terminal ends the game, as Ctrl-C does.
        }
        post(pages::close);
    }

    /** Blocks while the queue is full, so that no key is dropped. */
    private void post(Runnable event) {
        try {
            events.put(event);
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
