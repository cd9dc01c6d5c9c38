package org.gridarcade.cycles.server;

import org.gridarcade.cycles.protocol.ReasonCode;
import org.jspecify.annotations.Nullable;

/**
 * Plays the rest of a round faster, for someone who is out and alone with the bots. Each frame waits for the bots'
 * decisions, so the result is the one that the round would have had.
 */
final class FastForward {
    /** Frames in the time of one, for {@code FORWARD}. */
    static final int WATCHING_RATE = 4;

    /** The same for {@code SKIP}. It is bounded because the client has to receive every frame. */
    static final int SKIPPING_RATE = 100;

    private final Room room;
    private final RoundRunner rounds;
    private final Runnable playFrame;
    private @Nullable Round round;
    private int rate;
    private int framesAllowed;

    FastForward(Room room, RoundRunner rounds, Runnable playFrame) {
        this.room = room;
        this.rounds = rounds;
        this.playFrame = playFrame;
    }

    void start(Session sender, int framesPerTick) {
        if (rounds.riding().isEmpty()) {
            throw refusal("no game is being played");
        }
        if (room.starter().isAnyPersonRiding()) {
            throw refusal("people are still riding");
        }
        // The main room may have classic listeners, whom the server cannot count.
        if (!hasOneViewer() || (room.isMain() && !room.host().isHeldBy(sender))) {
            throw refusal("others may be watching this game");
        }
        round = rounds.requireRiding();
        rate = framesPerTick;
    }

    private static RequestRefusedException refusal(String reason) {
        return new RequestRefusedException(ReasonCode.NOT_ALLOWED, reason);
    }

    private boolean hasOneViewer() {
        return room.subscribers().people().size() == 1;
    }

    /** Plays what is due in one frame's time: a single frame, unless the round is being fast-forwarded. */
    void tick() {
        if (stillApplies()) {
            framesAllowed = rate;
            playAhead(() -> {});
        } else {
            playFrame.run();
        }
    }

    /** Plays as many of this tick's frames as the bots are ready for, and never waits for them. */
    void playAhead(Runnable whenBotsAreReady) {
        while (framesAllowed > 0 && stillApplies() && room.bots().haveDecided()) {
            framesAllowed--;
            playFrame.run();
            if (!room.bots().haveDecided()) {
                room.bots().whenDecided(whenBotsAreReady);
                return;
            }
        }
    }

    /** Lets the fast-forward lapse once its round has ended or someone has come in. */
    private boolean stillApplies() {
        if (round != null && !(rounds.riding().filter(round::equals).isPresent() && hasOneViewer())) {
            round = null;
        }
        return round != null;
    }
}
