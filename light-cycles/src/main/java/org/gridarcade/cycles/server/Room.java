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
import org.gridarcade.cycles.rules.RuleSet;

/** A place where round follows round. It owns its settings, line, seats, host, bots, match and rounds. */
public final class Room {
    private final RoomCode code;
    private final RoomListener listener;
    private final ChangeFlag changes = new ChangeFlag();
    private final Seats seats = new Seats();
    private final SeatLine line = new SeatLine(changes);
    private final WinCounts standings = new WinCounts();
    private final Match match = new Match(changes);
    private final HostRole host;
    private final RoomPublisher publisher;
    private final LinePublisher linePublisher;
    private final RoundRunner rounds;
    private final SeatAssigner assigner;
    private final Admissions admissions;
    private final Attendance attendance;
    private final RoundStarter starter;
    private final ServerBots bots;
    private final FastForward fastForward;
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
        host = new HostRole(isMain(), changes);
        publisher = new RoomPublisher(isMain(), listener, changes);
        linePublisher = new LinePublisher(this, line, changes);
        rounds = new RoundRunner(seats, standings, leaderboard, publisher, startPositions);
        assigner = new SeatAssigner(this, seats, line, rounds, publisher, listener);
        admissions = new Admissions(assigner, seats, line, rounds, listener);
        attendance = new Attendance(this, line);
        starter = new RoundStarter(this, seats, line, rounds, listener);
        fastForward = new FastForward(this, rounds, this::playFrame);
        bots = botsFor.apply(this);
    }

    /** The answer to {@code GAME STATE}. */
    public Reply.State state() {
        if (rounds.state() instanceof RoomState.Intermission intermission) {
            return new Reply.State(Phase.GAME_OVER, intermission.outcome().winner());
        }
        return new Reply.State(settings.isIdle() ? Phase.IDLE : rounds.isBeforeStart() ? Phase.WAITING : Phase.PLAYING);
    }

    /** The line and the match. */
    public RoomStatus status() {
        List<Ticket> waiting = line.hasRegulars() ? line.matching(ticket -> !assigner.isSeated(ticket)) : List.of();
        return new RoomStatus(waiting.stream().map(Ticket::name).toList(), match.state(), match.scores());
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
        RoomSettings changed = settings.withSeats(count).requireSeatsForBots();
        if (rounds.isFilling() && count < seats.size()) {
            throw new RequestRefusedException(seats.size() + " players have joined already: kick some first");
        }
        change(changed);
        bots.seatPermanentBotsIfDue();
    }

    /** Sets the permanent bots: at once while seats are being filled, otherwise for the next round. */
    void setPermanentBots(int count, Level level) {
        setSettings(settings.withBots(count, level).requireSeatsForBots());
        bots.permanentBotsChanged();
    }

    /** Sets the rules from the next round on. Other rules begin another match. */
    void setRules(RuleSet rules) {
        if (!rules.equals(settings.rules())) {
            setSettings(settings.withRules(rules));
            match.restart();
        }
    }

    /** Changes the settings: at once while seats are being filled, otherwise for the next round. */
    void change(RoomSettings changed) {
        setSettings(changed);
        assigner.refreshLobby();
    }

    private void setSettings(RoomSettings changed) {
        settings = changed;
        changes.raise();
    }

    /** Takes a rider out of the line, and frees their seat before a round or derezzes them during one. */
    public void kick(Name name) {
        admissions.kick(name);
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

    HostRole host() {
        return host;
    }

    Match match() {
        return match;
    }

    SeatAssigner assigner() {
        return assigner;
    }

    Admissions admissions() {
        return admissions;
    }

    Attendance attendance() {
        return attendance;
    }

    RoundStarter starter() {
        return starter;
    }

    FastForward fastForward() {
        return fastForward;
    }

    Subscribers subscribers() {
        return publisher.subscribers();
    }

    LinePublisher linePublisher() {
        return linePublisher;
    }

    /** A room that goes by its line is hardly ever in its lobby, so it lists the next game's people and seats. */
    RoomListing listing() {
        if (!assigner.goesByLine()) {
            return new RoomListing(code, state().phase(), seats.size(), seats.size() + freeSeats());
        }
        // Seats that are listed as free while WAITING can be had at once, which in a countdown they cannot.
        Phase phase = rounds.state() instanceof RoomState.Countdown ? Phase.PLAYING : state().phase();
        return new RoomListing(code, phase, assigner.upcomingGame().people().size(), players());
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
        admissions.addUser(rider, owner);
    }

    /** Takes an owner's riders out of the line, and out of a game that has not started. A cycle rides on. */
    void leave(Owner owner) {
        admissions.leave(owner);
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(Request.Steer request, Owner sender) {
        Round round = rounds.requireRiding();
        int rider = seats.requireOwnedBy(request.name(), sender);
        line.find(request.name()).ifPresent(Ticket::noteActivity);
        return round.steer(rider, request.command(), request.frame());
    }

    /** Moves the room on by one frame's time. */
    void tick() {
        fastForward.tick();
    }

    /** Catches the room's exceptions, so that other rooms play on. */
    private void playFrame() {
        try {
            bots.sendDecisions();
            rounds.tick(starter::roundEnded);
            starter.tick();
            publisher.publish(rounds.state(), this::snapshot, linePublisher::takeNews);
            bots.seatPermanentBotsIfDue();
            bots.startDeciding();
        } catch (RuntimeException fault) {
            recover(fault);
        }
    }

    /** Ends any round as a draw without playing another frame of it, and frees every seat. The settings stay. */
    void reset() {
        rounds.announceDrawIfUnfinished();
        starter.reset();
        bots.dismissAll();
    }

    void recover(RuntimeException fault) {
        reset();
        listener.fault(fault);
    }

    /** The notices that bring a new subscriber up to date. */
    private List<Notice> snapshot() {
        List<Notice> notices =
                new ArrayList<>(List.of(new Notice.Room(code, settings.isPrivate()), standings.notice()));
        notices.addAll(
                rounds.state() instanceof RoomState.WithRound current ? current.snapshot() : List.of(assigner.lobby()));
        return notices;
    }
}
