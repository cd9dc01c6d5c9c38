package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Grid;

/** Takes a room's rounds through the {@link RoomState}s frame by frame, and records each winner. */
final class RoundRunner {
    /** How long a result waits for the leader board, so that a disk that hangs does not hang the room. */
    private static final int MAX_SAVING_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    private final Seats seats;
    private final WinCounts standings;
    private final Leaderboard leaderboard;
    private final RoomPublisher publisher;
    private final Random startPositions;
    private RoomState state = new RoomState.Filling();
    private int framesInState;

    RoundRunner(
            Seats seats, WinCounts standings, Leaderboard leaderboard, RoomPublisher publisher, Random startPositions) {
        this.seats = seats;
        this.standings = standings;
        this.leaderboard = leaderboard;
        this.publisher = publisher;
        this.startPositions = startPositions;
    }

    RoomState state() {
        return state;
    }

    boolean isFilling() {
        return state instanceof RoomState.Filling;
    }

    boolean isBeforeStart() {
        return isFilling() || state instanceof RoomState.Countdown;
    }

    boolean isIntermission() {
        return state instanceof RoomState.Intermission;
    }

    boolean isIntermissionOver() {
        return state instanceof RoomState.Intermission intermission
                && framesInState >= intermission.round().schedule().intermissionFrames();
    }

    /** The round, while it is being played. */
    Optional<Round> riding() {
        return state instanceof RoomState.Playing playing ? Optional.of(playing.round()) : Optional.empty();
    }

    Round requireRiding() {
        return riding().orElseThrow(() -> isBeforeStart()
                ? new RequestRefusedException(ReasonCode.NOT_STARTED, "the game has not started yet")
                : new RequestRefusedException(ReasonCode.GAME_OVER, "the game is over"));
    }

    void requireFilling() {
        if (state instanceof RoomState.Intermission) {
            throw new RequestRefusedException(
                    ReasonCode.GAME_OVER, "the game is over: try again in a few seconds, when the next one opens");
        }
        if (!isFilling()) {
            throw noFreeSeat();
        }
    }

    static RequestRefusedException noFreeSeat() {
        return new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "every seat is taken: wait for the next game");
    }

    /** Goes back to filling seats, which calls off a countdown. */
    void startFilling() {
        enter(new RoomState.Filling());
    }

    /** Sets up a round for those who are seated. */
    void startCountdown(Schedule schedule) {
        Round round = new Round(seats.riders(), schedule, startPositions);
        publisher.countdownStarted(round);
        enter(new RoomState.Countdown(round));
        countDown(round);
    }

    /** Announces a draw if a round has started and has no announced result. */
    void announceDrawIfUnfinished() {
        if (state instanceof RoomState.WithRound current
                && !isBeforeStart()
                && !(state instanceof RoomState.Intermission)) {
            announce(current.round().asDraw());
        }
    }

    /** Moves on by one frame, and passes on a round whose result is announced in it. */
    void tick(Consumer<Round> onEnded) {
        framesInState++;
        if (state instanceof RoomState.Countdown countdown) {
            countDown(countdown.round());
        } else if (state instanceof RoomState.Playing playing) {
            playFrame(playing.round());
        }
        // Not an else: a score that is saved at once is announced in the round's last frame.
        if (state instanceof RoomState.SavingScore saving) {
            finishOnceSaved(saving, onEnded);
        }
    }

    private void countDown(Round round) {
        int framesLeft = round.schedule().countdownFrames() - framesInState;
        if (framesLeft == 0) {
            enter(new RoomState.Playing(round));
            publisher.roundStarted(round);
        } else if (framesInState > 0 && framesLeft % 2 == 1) {
            publisher.countedDown(framesLeft);
        }
    }

    private void playFrame(Round round) {
        publisher.framePlayed(round, round.advance());
        round.outcome().ifPresent(outcome -> enter(new RoomState.SavingScore(round, outcome, saveScore(outcome))));
    }

    private Future<?> saveScore(Outcome outcome) {
        return outcome.winner()
                .filter(winner -> !seats.ownerOf(seats.numberOf(winner)).isServerBot())
                .<Future<?>>map(winner -> leaderboard.enter(new Score(winner, outcome.score())))
                .orElseGet(() -> CompletableFuture.completedFuture(outcome));
    }

    private void finishOnceSaved(RoomState.SavingScore saving, Consumer<Round> onEnded) {
        if (saving.saved().isDone() || framesInState >= MAX_SAVING_FRAMES) {
            enter(new RoomState.Intermission(saving.round(), saving.outcome()));
            announce(saving.outcome());
            onEnded.accept(saving.round());
        }
    }

    private void announce(Outcome outcome) {
        outcome.winner().ifPresent(standings::add);
        publisher.roundEnded(outcome, standings.notice());
    }

    private void enter(RoomState next) {
        state = next;
        framesInState = 0;
    }
}
