package org.gridarcade.gt2048.screen;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.session.Session;

/** Lets the coach make the moves: on and on at a chosen speed, or one step at a time. */
final class CoachPlayback {
    /** How long each move stays on the screen. */
    private enum Speed {
        SLOW(1000),
        NORMAL(2 * Animation.MILLIS),
        FAST(Animation.MILLIS),
        FASTEST(20);

        private final long millis;

        Speed(long millis) {
            this.millis = millis;
        }
    }

    private final Session session;
    private final DisplayState display;
    private final BackgroundCoach coach;
    private Speed speed = Speed.NORMAL;
    private boolean running;
    private int stepsLeft;

    CoachPlayback(Session session, DisplayState display, BackgroundCoach coach) {
        this.session = session;
        this.display = display;
        this.coach = coach;
    }

    void run() {
        session.consultCoach();
        running = true;
    }

    /** Pauses after one more move. Steps asked for while the coach thinks are all made. */
    void step() {
        session.consultCoach();
        running = false;
        stepsLeft++;
    }

    void stop() {
        running = false;
        stepsLeft = 0;
    }

    /** Takes the keys that steer the coach while it plays, and tells whether this was one. */
    boolean steer(Key key) {
        if ((running || stepsLeft > 0) && key.command().equals(Optional.of(Simple.STEP))) {
            step();
            return true;
        }
        int change = switch (key.letter()) {
            case '+', '=' -> 1;
            case '-' -> -1;
            default -> 0;
        };
        if (!running || change == 0) {
            return false;
        }
        List<Speed> speeds = List.of(Speed.values());
        speed = speeds.get(Math.max(0, Math.min(speeds.indexOf(speed) + change, speeds.size() - 1)));
        return true;
    }

    boolean isRunning() {
        return running;
    }

    /** Whether moves follow each other too quickly for the tiles to slide. */
    boolean outrunsAnimation() {
        return running && speed.millis < Animation.MILLIS;
    }

    String speed() {
        return speed.name().toLowerCase(Locale.ROOT);
    }

    /** Asks for the next move when it is due, and tells whether more are to come. */
    boolean tick() {
        if (session.phase() != Session.Phase.PLAYING) {
            stop();
        }
        boolean due = stepsLeft > 0 || (running && display.millisSinceMove() >= speed.millis);
        if (due && !coach.isThinking()) {
            coach.chooseMove(session.current().game().board(), this::play);
        }
        return running || stepsLeft > 0;
    }

    private void play(Direction direction) {
        stepsLeft = Math.max(0, stepsLeft - 1);
        session.moveForCoach(direction);
        if (session.phase() == Session.Phase.PLAYING) {
            display.say("The coach played " + TextFormat.of(direction) + ".");
        }
    }
}
