package org.gridarcade.gt2048.screen;

import java.io.IOError;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.FrameEncoder;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.session.Options;
import org.jline.terminal.Size;

/**
 * Full-screen play. One thread owns the game and draws it. Keys, resizes and the coach's answers come from other
 * threads as events, and all that are waiting are handled before the next frame, so drawing never holds up a key.
 */
public final class FullScreen {
    private static final long FRAME_MILLIS = 16;
    private static final int MAX_WAITING_EVENTS = 1024;

    private final BlockingQueue<Runnable> events = new ArrayBlockingQueue<>(MAX_WAITING_EVENTS);
    private final FrameEncoder encoder = new FrameEncoder();
    private final RawTerminal terminal;
    private final PageController pages;

    private FullScreen(RawTerminal terminal, Options options, DisplaySettings settings) {
        this.terminal = terminal;
        Executor solverThread = Executors.newSingleThreadExecutor(task -> daemon("coach", task));
        BackgroundCoach coach = new BackgroundCoach(new LazySolver(), solverThread, this::post);
        pages = new PageController(options, settings, coach, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    }

    /** Plays until the player leaves; or does nothing and returns false, if there is no terminal fit for it. */
    public static boolean tryToPlay(Options options, Theme theme, boolean animated) {
        Optional<RawTerminal> found = RawTerminal.open();
        if (found.isEmpty()) {
            return false;
        }
        try (RawTerminal terminal = found.get()) {
            new FullScreen(terminal, options, terminal.settings(theme, animated)).run();
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    private void run() throws InterruptedException {
        terminal.takeOver(() -> post(this::redraw));
        redraw();
        daemon("keys", this::readKeys).start();
        while (pages.isOpen()) {
            boolean moving = pages.tick();
            terminal.write(encoder.encode(pages.draw()));
            Runnable event = moving ? events.poll(FRAME_MILLIS, TimeUnit.MILLISECONDS) : events.take();
            for (; event != null && pages.isOpen(); event = events.poll()) {
                event.run();
            }
        }
    }

    private void redraw() {
        Size size = terminal.size();
        pages.resize(size.getColumns(), size.getRows());
        encoder.invalidate();
    }

    private void press(Key key) {
        if (key == Key.Control.SUSPEND) {
            terminal.suspend();
            redraw();
        } else if (key == Key.Control.REDRAW) {
            redraw();
        } else {
            pages.press(key);
        }
    }

    private void readKeys() {
        KeyReader keys = terminal.keys();
        try {
            for (Key key = keys.read(); key != Key.Control.INTERRUPT; key = keys.read()) {
                Key pressed = key;
                post(() -> press(pressed));
            }
        } catch (IOException | IOError closed) {
            // A terminal that is gone ends the game, as an interrupt does.
        }
        post(pages::close);
    }

    /** Waits for room rather than drop a key. */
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
