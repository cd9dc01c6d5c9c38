package org.gridarcade.gt2048.screen;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.ColourDepth;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Session;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;

/** A full screen with no terminal, whose clock and coach move only when told to. */
final class ScreenFixture {
    final PageController pages;
    private final Queue<Runnable> coachTasks = new ArrayDeque<>();
    private long millis;

    /** Plays seed 1 as Ada, from two random tiles if {@code board} is null. */
    ScreenFixture(int size, String board, Adviser adviser) {
        DisplayState display = new DisplayState(() -> millis);
        Session session = new Session(
                board == null ? new GT2048Board(size) : BoardNotation.parse(board, size), new Seed(1), display);
        DisplaySettings settings = new DisplaySettings(ColourDepth.TRUE_COLOUR, true, Theme.DARK, true);
        pages = new PageController(
                session, display, settings, new BackgroundCoach(adviser, coachTasks::add, Runnable::run));
        pages.resize(80, 24);
        type("Ada\r");
    }

    /** Sends the characters as a terminal would, all at the same moment. */
    ScreenFixture type(String characters) {
        try (NonBlockingReader in = NonBlocking.nonBlocking("keys", new StringReader(characters))) {
            GT2048InputReader reader = new GT2048InputReader(in);
            for (Optional<Key> key = reader.readKey(); key.isPresent(); key = reader.readKey()) {
                pages.press(key.get());
            }
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return this;
    }

    ScreenFixture pause(long pauseMillis) {
        millis += pauseMillis;
        pages.tick();
        return this;
    }

    ScreenFixture letTheCoachThink() {
        while (!coachTasks.isEmpty()) {
            coachTasks.remove().run();
        }
        return this;
    }

    /** The text on the screen at this moment. */
    String frame() {
        return pages.draw().toString();
    }

    /** The text on the screen once the tiles rest, with single spaces between its words. */
    String sees() {
        millis += Animation.MILLIS;
        return frame().replaceAll("\\s+", " ");
    }
}
