package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;

/** A place where round follows round. It owns its settings, seats, bots, standings and rounds. */
public final class Room {
    private final RoomCode code;
    private final RoomListener listener;
    private final Seats seats = new Seats();
    private final WinCounts standings = new WinCounts();
    private final RoomPublisher publisher;
    private final RoundRunner rounds;
    private final ServerBots bots;
    private RoomSettings settings;

    Room(
            RoomCode code,
            RoomSettings settings,
            Random startPositions,
            Leaderboard leaderboard,
            RoomListener listener,
            Function<Room, ServerBots> botsFor) {
        this.code = code;
        this.settings = settings;
        this.listener = listener;
        publisher = new RoomPublisher(isMain(), listener);
        rounds = new RoundRunner(seats, standings, leaderboard, publisher, startPositions);
        bots = botsFor.apply(this);
    }

    /** The answer to {@code GAME STATE}. */
    public Reply.State state() {
        if (rounds.state() instanceof RoomState.Intermission intermission) {
            return new Reply.State(Phase.GAME_OVER, intermission.outcome().winner());
        }
        return new Reply.State(settings.isIdle() ? Phase.IDLE : rounds.isBeforeStart() ? Phase.WAITING : Phase.PLAYING);
    }

    /** The number of seats in the next round; 0 while idle. */
    public int players() {
        return settings.seats();
    }

    public List<Rider> riders() {
        return seats.riders();
    }

    /** Sets the number of seats, the bots' included: at once while they are being filled, else for the next round. */
    public void setPlayers(int count) {
        if (count < Grid.MIN_RIDERS || count > Grid.MAX_RIDERS) {
            throw new RequestRefusedException("a game has 3 to 10 players");
        }
        setPlayersAllowingDuel(count);
    }

    /** Like {@link #setPlayers}, but allows the two seats of a tournament's duel. */
    public void setPlayersAllowingDuel(int count) {
        RoomSettings changed = settings.withSeats(count);
        if (rounds.isFilling() && count < seats.size()) {
            throw new RequestRefusedException(seats.size() + " players have joined already: kick some first");
        }
        settings = changed;
        if (rounds.isFilling()) {
            seatsChanged();
        }
        bots.seatPermanentBotsIfDue();
    }

    /** Sets the permanent bots: at once while seats are being filled, otherwise for the next round. */
    void setPermanentBots(int count, Level level) {
        settings = settings.withPermanentBots(count, level);
        bots.permanentBotsChanged();
    }

    /** Frees a rider's seat before a round, or derezzes them during one. */
    public void kick(Name name) {
        int rider = seats.numberOf(name);
        if (rounds.isBeforeStart()) {
            unseat(List.of(name), "was kicked");
        } else {
            rounds.requireRiding().retire(rider);
        }
    }

    /** Ends a round as a draw. */
    public void abandon() {
        rounds.riding().ifPresent(Round::retireAll);
    }

    /** Whether a seated rider can be steered now. */
    public boolean isRiding(Name name) {
        return rounds.riding()
                .filter(round -> round.isRiding(seats.numberOf(name)))
                .isPresent();
    }

    RoomCode code() {
        return code;
    }

    boolean isMain() {
        return code.equals(RoomCode.MAIN);
    }

    RoomSettings settings() {
        return settings;
    }

    ServerBots bots() {
        return bots;
    }

    Subscribers subscribers() {
        return publisher.subscribers();
    }

    RoomListing listing() {
        return new RoomListing(code, state().phase(), seats.size(), seats.size() + freeSeats());
    }

    int freeSeats() {
        return rounds.isFilling() ? settings.seats() - seats.size() : 0;
    }

    List<Name> seatsOf(Owner owner) {
        return seats.heldBy(owner);
    }

    void join(Rider rider, Owner owner) {
        if (settings.isIdle()) {
            throw new RequestRefusedException(
                    ReasonCode.IDLE, "the server is idle: its operator has not set the number of players yet");
        }
        rounds.requireFilling();
        seats.take(rider, owner);
        listener.log(rider.name() + " joined in " + rider.colour() + " (" + seats.size() + " of " + players() + ")");
        seatsChanged();
    }

    /** Frees an owner's seats if the round has not started. A cycle that is riding rides on. */
    void leave(Owner owner) {
        List<Name> held = seats.heldBy(owner);
        if (rounds.isBeforeStart() && !held.isEmpty()) {
            unseat(held, "left");
        }
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(Request.Steer request, Owner sender) {
        Round round = rounds.requireRiding();
        return round.steer(seats.requireOwnedBy(request.name(), sender), request.command(), request.frame());
    }

    /** Moves the room on by one frame. Catches the room's exceptions, so that other rooms play on. */
    void tick() {
        try {
            bots.sendDecisions();
            rounds.tick();
            if (rounds.isIntermissionOver()) {
                listener.log("waiting for " + players() + " players");
                openNextRound();
            }
            publisher.publish(rounds.state(), this::snapshot);
            bots.seatPermanentBotsIfDue();
            bots.startDeciding();
        } catch (RuntimeException fault) {
            recover(fault);
        }
    }

    /** Ends any round as a draw without playing another frame of it, and frees every seat. */
    void reset() {
        rounds.announceDrawIfUnfinished();
        openNextRound();
        bots.dismissAll();
    }

    void recover(RuntimeException fault) {
        reset();
        listener.fault(fault);
    }

    private void openNextRound() {
        seats.freeAll();
        bots.roundOpened();
        seatsChanged();
    }

    private void unseat(List<Name> names, String how) {
        for (Name name : names) {
            seats.free(name);
            listener.log(name + " " + how + " (" + seats.size() + " of " + lobby().seats() + ")");
        }
        seatsChanged();
    }

    private void seatsChanged() {
        rounds.startFilling();
        publisher.lobbyChanged(lobby());
        if (!settings.isIdle() && seats.size() >= settings.seats()) {
            rounds.startCountdown(settings.schedule());
        }
    }

    /** The lobby has a seat for everyone seated, since lowering the number during a countdown unseats nobody. */
    private Notice.Lobby lobby() {
        return new Notice.Lobby(Math.max(settings.seats(), seats.size()), seats.riders());
    }

    /** The notices that bring a new subscriber up to date. */
    private List<Notice> snapshot() {
        List<Notice> notices =
                new ArrayList<>(List.of(new Notice.Sign(code, settings.isPrivate()), standings.notice()));
        notices.addAll(rounds.state() instanceof RoomState.WithRound current ? current.snapshot() : List.of(lobby()));
        return notices;
    }
}
