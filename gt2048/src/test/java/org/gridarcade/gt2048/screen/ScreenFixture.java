package org.gridarcade.gt2048.screen;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.ColourDepth;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Options;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;

/** Sits at a full screen whose clock and coach move only when told to. */
final class ScreenFixture {
    final PageController pages;
    private final Queue<Runnable> coachTasks = new ArrayDeque<>();
    private long millis;

    /** Plays seed 1 as Ada, from two random tiles if {@code board} is null. */
    ScreenFixture(int size, String board, Adviser adviser) {
        Options options = new Options(
                Optional.empty(),
                Optional.of(new Seed(1)),
                size,
                Optional.ofNullable(board).map(text -> BoardNotation.parse(text, size)));
        DisplaySettings settings = new DisplaySettings(ColourDepth.TRUE_COLOUR, true, Theme.DARK, true);
        pages = new PageController(
                options, settings, new BackgroundCoach(adviser, coachTasks::add, Runnable::run), () -> millis);
        pages.resize(80, 24);
        type("Ada\r");
    }

    /** Sends the characters as a terminal would, all at the same moment. */
    ScreenFixture type(String characters) {
        try (NonBlockingReader in = NonBlocking.nonBlocking("keys", new StringReader(characters))) {
            KeyReader keys = new KeyReader(in);
            for (Key key = keys.read(); key != Key.Control.INTERRUPT; key = keys.read()) {
                pages.press(key);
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
