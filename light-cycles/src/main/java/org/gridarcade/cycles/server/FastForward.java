package org.gridarcade.cycles.server;

import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Plays the rest of a round faster, once only bots ride in it. Each frame waits for the bots' decisions, so the result
 * is the one that the round would have had.
 */
final class FastForward {
    /** Frames in the time of one, for {@code FORWARD}. */
    static final int WATCHING_RATE = 4;

    /** The same for {@code SKIP}. It is bounded because the client has to receive every frame. */
    static final int SKIPPING_RATE = 100;

    /** How long the next game waits for the bots' to be played out. */
    static final int MAX_PLAY_OUT_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    private @Nullable Round round;
    private @Nullable Round playedOut;
    private int playOutFrames;
    private int rate;
    private int framesAllowed;

    void start(Round present, int framesPerTick) {
        round = present;
        rate = framesPerTick;
    }

    /** Counts a frame's time in which a round is played out. If that cannot be, or takes too long, it is cut short. */
    void playOut(Round present, boolean maySpeedUp) {
        playOutFrames = present.equals(playedOut) ? playOutFrames + 1 : 0;
        playedOut = present;
        if (maySpeedUp && playOutFrames < MAX_PLAY_OUT_FRAMES) {
            start(present, SKIPPING_RATE);
        } else {
            stop();
            present.cutShort();
        }
    }

    void stop() {
        round = null;
    }

    boolean isOn() {
        if (round != null && !round.areBotsAlone()) {
            stop();
        }
        return round != null;
    }

    /** Plays the frames that are due in the time of one. */
    void tick(Runnable playFrame) {
        framesAllowed = rate;
        playAhead(playFrame, () -> {});
    }

    /** Plays as many of this tick's frames as the bots are ready for, and never waits for them. */
    @SuppressWarnings("FutureReturnValueIgnored") // A decision that failed is reported when it is obeyed.
    void playAhead(Runnable playFrame, Runnable whenBotsAreReady) {
        Round present = round;
        while (present != null
                && framesAllowed > 0
                && present.areBotsAlone()
                && present.botDecisions().isDone()) {
            framesAllowed--;
            playFrame.run();
            if (!present.botDecisions().isDone()) {
                present.botDecisions().thenRun(whenBotsAreReady);
                return;
            }
            present = round;
        }
    }
}
