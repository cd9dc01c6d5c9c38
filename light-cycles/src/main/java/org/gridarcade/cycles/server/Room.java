package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Grid;

/** One table of seats, where game follows game: filling, countdown, riding, intermission. */
public final class Room {
    /** A disk that hangs must not hang the room. */
    private static final int MAX_SETTLING_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    private final Notice.Sign sign;
    private final Schedule schedule;
    private final Random random;
    private final Leaderboard leaderboard;
    private final RoomListener listener;
    private final Seats seats = new Seats();
    private final RoomPublisher herald;
    private int players;
    private RoomState stage = new RoomState.Filling();
    private int framesInStage;
    private int round;

    /** An idle room, whose start positions come from {@code random}. */
    Room(Notice.Sign sign, Schedule schedule, Random random, Leaderboard leaderboard, RoomListener listener) {
        this.sign = sign;
        this.schedule = schedule;
        this.random = random;
        this.leaderboard = leaderboard;
        this.listener = listener;
        herald = new RoomPublisher(sign, listener);
    }

    public Reply.State state() {
        if (stage instanceof RoomState.Over over) {
            return new Reply.State(Phase.GAME_OVER, over.outcome().winner());
        }
        return new Reply.State(players == 0 ? Phase.IDLE : isBeforeGame() ? Phase.WAITING : Phase.PLAYING);
    }

    /** The number of seats in the next game; 0 while idle. */
    public int players() {
        return players;
    }

    public List<Rider> riders() {
        return seats.riders();
    }

    /** Sets the number of seats: at once while they are being filled, otherwise for the next game. */
    public void setPlayers(int count) {
        if (count < Grid.MIN_RIDERS || count > Grid.MAX_RIDERS) {
            throw new RequestRefusedException("a game has 3 to 10 players");
        }
        setContestants(count);
    }

    /** Like {@link #setPlayers}, but allows the duels of a tournament. */
    public void setContestants(int count) {
        boolean filling = stage instanceof RoomState.Filling;
        if (filling && count < seats.size()) {
            throw new RequestRefusedException(seats.size() + " players have joined already: kick some first");
        }
        players = count;
        if (filling) {
            seatsChanged();
        }
    }

    /** Frees a rider's seat before a game, or derezzes them during one. */
    public void kick(Name name) {
        int rider = seats.numberOf(name);
        if (isBeforeGame()) {
            unseat(List.of(name), "was kicked");
        } else {
            riding().retire(rider);
        }
    }

    /** Ends a game as a draw. */
    public void abandon() {
        if (stage instanceof RoomState.Riding riding) {
            IntStream.range(0, seats.size()).filter(riding.match()::isRiding).forEach(riding.match()::retire);
        }
    }

    /** Whether a seated rider can be steered now. */
    public boolean isRiding(Name name) {
        return stage instanceof RoomState.Riding riding && riding.match().isRiding(seats.numberOf(name));
    }

    Notice.Sign sign() {
        return sign;
    }

    RoomListing listing() {
        return new RoomListing(
                sign.code(),
                state().phase(),
                seats.size(),
                stage instanceof RoomState.Filling ? players : seats.size());
    }

    /** Whether anyone but bots watches or holds a seat. */
    boolean hasPeople() {
        return feed().hasPeople() || seats.hasPeople();
    }

    int freeSeats() {
        return stage instanceof RoomState.Filling ? players - seats.size() : 0;
    }

    /** How many times all seats have been freed for a new game. */
    int round() {
        return round;
    }

    void join(Rider rider, Owner owner) {
        if (players == 0) {
            throw new RequestRefusedException(
                    ReasonCode.IDLE, "the server is idle: its operator has not set the number of players yet");
        }
        if (stage instanceof RoomState.Over) {
            throw new RequestRefusedException(
                    ReasonCode.GAME_OVER, "the game is over: try again in a few seconds, when the next one opens");
        }
        if (!(stage instanceof RoomState.Filling)) {
            throw new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "every seat is taken: wait for the next game");
        }
        seats.take(rider, owner);
        listener.log(rider.name() + " joined in " + rider.colour() + " (" + seats.size() + " of " + players + ")");
        seatsChanged();
    }

    /** Frees an owner's seats if the game has not begun. A cycle that is riding rides on. */
    void leave(Owner owner) {
        List<Name> held = seats.heldBy(owner);
        if (isBeforeGame() && !held.isEmpty()) {
            unseat(held, "left");
        }
    }

    List<Name> seatsOf(Owner owner) {
        return seats.heldBy(owner);
    }

    Subscribers feed() {
        return herald.feed();
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(Request.Steer request, Owner sender) {
        Round match = riding();
        int rider = seats.numberOf(request.name());
        if (!seats.ownerOf(rider).equals(sender)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_YOUR_RIDER,
                    request.name() + " is not your rider: steer from the connection or address that joined");
        }
        return match.steer(rider, request.command(), request.frame());
    }

    private Round riding() {
        if (stage instanceof RoomState.Riding riding) {
            return riding.match();
        }
        throw isBeforeGame()
                ? new RequestRefusedException(ReasonCode.NOT_STARTED, "the game has not started yet")
                : new RequestRefusedException(ReasonCode.GAME_OVER, "the game is over");
    }

    private boolean isBeforeGame() {
        return stage instanceof RoomState.Filling || stage instanceof RoomState.Countdown;
    }

    private void unseat(List<Name> names, String how) {
        for (Name name : names) {
            seats.free(name);
            listener.log(name + " " + how + " (" + seats.size() + " of " + lobby().seats() + ")");
        }
        seatsChanged();
    }

    /** Lowering the number of players during a countdown unseats nobody. */
    private Notice.Lobby lobby() {
        return new Notice.Lobby(Math.max(players, seats.size()), seats.riders());
    }

    private void seatsChanged() {
        enter(new RoomState.Filling());
        herald.lobby(lobby());
        if (players > 0 && seats.size() >= players) {
            Round match = new Round(seats.riders(), schedule.timing(), random);
            match.storySoFar().forEach(feed()::add);
            enter(new RoomState.Countdown(match));
            countDown(match);
        }
    }

    /** Moves the room on by one frame's time. */
    void tick() {
        framesInStage++;
        if (stage instanceof RoomState.Countdown countdown) {
            countDown(countdown.match());
        } else if (stage instanceof RoomState.Riding riding) {
            ride(riding.match());
        } else if (stage instanceof RoomState.Over && framesInStage >= schedule.intermissionFrames()) {
            listener.log("waiting for " + players + " players");
            nextRound();
        }
        if (stage instanceof RoomState.Settling settling) {
            settle(settling);
        }
        herald.publish(stage, this::lobby);
    }

    private void nextRound() {
        seats.freeAll();
        round++;
        seatsChanged();
    }

    /** Ends whatever is going on without relying on any of it, and frees the seats. */
    void abort() {
        if (stage instanceof RoomState.WithMatch current && state().phase() == Phase.PLAYING) {
            herald.over(current.match().asDraw());
        }
        nextRound();
    }

    private void countDown(Round match) {
        int framesLeft = schedule.countdownFrames() - framesInStage;
        if (framesLeft == 0) {
            enter(new RoomState.Riding(match));
            listener.log("game started: " + seats.size() + " riders");
            herald.played(match, List.of());
        } else if (framesInStage > 0 && framesLeft % 2 == 1) {
            feed().add(new Notice.Count(framesLeft));
        }
    }

    private void ride(Round match) {
        herald.played(match, match.advance());
        match.outcome().ifPresent(outcome -> enter(new RoomState.Settling(match, outcome, enterWin(outcome))));
    }

    private Future<?> enterWin(Outcome outcome) {
        return outcome.winner()
                .filter(winner -> !seats.ownerOf(seats.numberOf(winner)).isHouseBot())
                .<Future<?>>map(winner -> leaderboard.enter(new Score(winner, outcome.score())))
                .orElseGet(() -> CompletableFuture.completedFuture(outcome));
    }

    private void settle(RoomState.Settling settling) {
        if (settling.entry().isDone() || framesInStage >= MAX_SETTLING_FRAMES) {
            enter(new RoomState.Over(settling.match(), settling.outcome()));
            herald.over(settling.outcome());
        }
    }

    private void enter(RoomState next) {
        stage = next;
        framesInStage = 0;
    }
}
