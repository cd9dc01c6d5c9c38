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
import org.gridarcade.gt2048.paint.FrameEncoder;
import org.gridarcade.gt2048.paint.Look;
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
    private final Tty tty;
    private final Stage stage;

    private FullScreen(Tty tty, Options options, Look look) {
        this.tty = tty;
        Executor thinker = Executors.newSingleThreadExecutor(task -> daemon("coach", task));
        BackgroundCoach coach = new BackgroundCoach(new LazySolver(), thinker, this::post);
        stage = new Stage(options, look, coach, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    }

    /** Plays until the player leaves; or does nothing and returns false, if there is no terminal fit for it. */
    public static boolean tryToPlay(Options options, Theme theme, boolean animated) {
        Optional<Tty> found = Tty.open();
        if (found.isEmpty()) {
            return false;
        }
        try (Tty tty = found.get()) {
            new FullScreen(tty, options, tty.look(theme, animated)).run();
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    private void run() throws InterruptedException {
        tty.takeOver(() -> post(this::measure));
        measure();
        daemon("keys", this::readKeys).start();
        while (stage.isOpen()) {
            boolean moving = stage.tick();
            tty.write(encoder.encode(stage.draw()));
            Runnable event = moving ? events.poll(FRAME_MILLIS, TimeUnit.MILLISECONDS) : events.take();
            for (; event != null && stage.isOpen(); event = events.poll()) {
                event.run();
            }
        }
    }

    private void measure() {
        Size size = tty.size();
        stage.resize(size.getColumns(), size.getRows());
        encoder.forget();
    }

    private void press(Key key) {
        if (key == Key.Control.SUSPEND) {
            tty.suspend();
            measure();
        } else if (key == Key.Control.REDRAW) {
            measure();
        } else {
            stage.press(key);
        }
    }

    private void readKeys() {
        KeyReader keys = tty.keys();
        try {
            for (Key key = keys.read(); key != Key.Control.INTERRUPT; key = keys.read()) {
                Key pressed = key;
                post(() -> press(pressed));
            }
        } catch (IOException | IOError closed) {
            // A terminal that is gone ends the game, as an interrupt does.
        }
        post(stage::close);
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
