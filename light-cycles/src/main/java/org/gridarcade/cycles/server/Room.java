package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/**
 * A place where game follows game. It puts its parts together: each request is passed to the part that it
 * concerns, and each frame is played by {@link RoundSequence} and sent by the {@link RoomFeed}.
 * The public methods are the operator's.
 */
public final class Room {
    /** With more clients than this, sending every frame of a game at speed would load the network. */
    private static final int MAX_PLAY_OUT_CLIENTS = 12;

    private final RoomCode code;
    private final RoomListener listener;
    private final Quota quota;
    private final RoomParts parts;
    private final RoundSequence rounds;
    private final Admissions admissions;
    private final HostRequests hostRequests;
    private final FastForward fastForward = new FastForward();
    private OptionalInt reportedTimer = OptionalInt.empty();
    private int framesWithoutRiders;

    /** Kept until something changes, since any client may ask for every room's. */
    private @Nullable RoomListing listing;

    Room(RoomCode code, RoomSettings settings, RoomServices services) {
        this.code = code;
        listener = services.listener();
        quota = services.quota();
        parts = RoomParts.empty(services);
        rounds = new RoundSequence(parts, settings, services);
        admissions = new Admissions(parts, rounds, listener);
        hostRequests = new HostRequests(parts, rounds, admissions, quota);
    }

    /** The answer to {@code GAME STATE}. */
    public Reply.State state() {
        return RoomSummary.state(rounds);
    }

    /** The lineup and the match. */
    public RoomStatus status() {
        return RoomSummary.status(parts, rounds);
    }

    /** The number of seats in the next game; 0 while idle. */
    public int players() {
        return settings().seats();
    }

    /** Who is seated. Bots take their seats when the countdown begins. */
    public List<Rider> riders() {
        return Seat.riders(rounds.seats());
    }

    /** Sets the number of seats for the next game, the bots' included. */
    public void setPlayers(int count) {
        if (count < Grid.MIN_RIDERS || count > Grid.MAX_RIDERS) {
            throw new RequestRefusedException("a game has 3 to 10 players");
        }
        setPlayersAllowingDuel(count);
    }

    /** Like {@link #setPlayers}, but allows the two seats of a duel. */
    public void setPlayersAllowingDuel(int count) {
        if (rounds.round().isEmpty() && count < riders().size()) {
            throw new RequestRefusedException(riders().size() + " players have joined already: kick some first");
        }
        configure(settings().withSeats(count).requireSeatsForBots());
        rounds.startIfDue();
    }

    /** Takes a rider out of the lineup and the game, and bars nobody. */
    public void retire(Name name) {
        admissions.retire(List.of(parts.roster().named(name)));
        noteChange();
    }

    /** Whether a rider can be steered now. */
    public boolean isRiding(Name name) {
        return rounds.isAt(Round.Stage.PLAYING)
                && rounds.round()
                        .orElseThrow()
                        .isRiding(entrant -> entrant.name().equals(name));
    }

    RoomCode code() {
        return code;
    }

    boolean isMain() {
        return code.equals(RoomCode.MAIN);
    }

    RoomParts parts() {
        return parts;
    }

    RoomSettings settings() {
        return rounds.lobby().settings();
    }

    void configure(RoomSettings settings) {
        hostRequests.configure(settings);
        noteChange();
    }

    RoomListing listing() {
        if (listing == null) {
            listing = RoomSummary.listing(code, parts, rounds);
        }
        return listing;
    }

    /** How many bots the room has, or will have in its next game. */
    int bots() {
        long seated = parts.lineup().playing().stream()
                .filter(seat -> seat.entrant().is(Entrant.Kind.BOT))
                .count();
        return Math.max(
                (int) seated,
                rounds.lobby().vote().isEmpty()
                        ? settings().botsReserved()
                        : rounds.lobby().next().freeSeats());
    }

    List<Name> seatsOf(Player player) {
        return rounds.seats().stream()
                .filter(seat -> seat.entrant().owner().equals(player))
                .map(seat -> seat.rider().name())
                .toList();
    }

    void enter(Player player) {
        parts.players().enter(player);
        parts.host().setIdle(player, false);
        parts.feed().welcome(player);
        noteChange();
    }

    /** Lets go of a player who has moved on or lost their connection. The room keeps what is theirs for a while. */
    void depart(Player player) {
        admissions.lapse(player);
        boolean hasStake = !parts.roster().of(player).isEmpty() || parts.host().belongsTo(player);
        // Everyone passes through the main room.
        parts.players().depart(player, hasStake || !isMain());
        parts.feed().forget(player);
        noteChange();
    }

    /** Refuses an action that a player may not take now. */
    void require(Action action, Player player) {
        permissions().require(action, player);
    }

    private Permissions permissions() {
        return new Permissions(isMain(), parts, rounds, quota);
    }

    void addUser(Rider rider, Player player) {
        admissions.addUser(rider, player);
    }

    /** Answers {@code RIDE} with the rider's colour. */
    Colour ride(Request.Ride request, Player player) {
        return admissions
                .regular(request.name(), player)
                .orElseGet(() -> {
                    require(Action.RIDE, player);
                    return admissions.ride(request, player);
                })
                .colour();
    }

    /** A name that was won by address stays that address's: it does not pass to a secret. */
    void beforeHello(Player stranger) {
        List<Entrant> withPoints = parts.roster().of(stranger).stream()
                .filter(entrant -> parts.match().points(entrant) > 0)
                .toList();
        admissions.takeOut(withPoints, "left");
        withPoints.forEach(entrant -> entrant.setOwner(stranger.atSameAddress()));
    }

    void leave(Player player) {
        admissions.leave(player);
        noteChange();
    }

    void setReady(Player player) {
        parts.lineup().of(player).forEach(entrant -> entrant.setReady(true));
    }

    void voteForBots(Player player, Level level) {
        quota.requireBots(rounds.lobby().next().freeSeats());
        rounds.lobby().voteForBots(player, level);
        rounds.startIfDue();
    }

    /** Does what the host asks, or the operator if that is null. */
    void obey(Request request, @Nullable Player host) {
        if (host != null) {
            require(
                    request == Request.Simple.BEGIN
                            ? Action.BEGIN
                            : request instanceof Request.Pass ? Action.PASS : Action.SET,
                    host);
            // A host who is too busy hosting to steer must not lose the role as idle.
            parts.lineup().of(host).forEach(Entrant::noteActivity);
        } else if (request == Request.Simple.BEGIN) {
            Permissions.throwIfAny(permissions().refuseBegin());
        }
        hostRequests.obey(request, host);
        noteChange();
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(Request.Steer request, Player sender) {
        if (!rounds.isAt(Round.Stage.PLAYING)) {
            throw rounds.isBeforeStart()
                    ? new RequestRefusedException(ReasonCode.NOT_STARTED, "the game has not started yet")
                    : new RequestRefusedException(ReasonCode.GAME_OVER, "the game is over");
        }
        return rounds.round().orElseThrow().steer(request, sender);
    }

    void fastForward(int rate) {
        fastForward.start(rounds.round().orElseThrow(), rate);
    }

    /** Follows any change that came from outside: the players are told of it with the next frame. */
    void noteChange() {
        listing = null;
        parts.feed().noteChange();
        if (parts.players().connected().size() > 1) {
            fastForward.stop();
        }
    }

    /** The round that counts down or is being played. */
    Optional<Round> game() {
        return rounds.round().filter(round -> round.stage() != Round.Stage.OVER);
    }

    /** The main room never is, since its classic clients play without a secret. */
    boolean isDeserted() {
        return !isMain() && parts.players().present().isEmpty();
    }

    /** Moves the room on by one frame's time. A deserted room ends its game, and then stands still. */
    void tick() {
        parts.players().tick();
        if (parts.players().isWholeSecond()) {
            expireAbsentPlayersAndMatch();
            if (parts.players().hasResponsivenessChanged()) {
                parts.feed().noteChange();
            }
        }
        // The classic broadcast keeps its pace, for listeners whom the server cannot count.
        rounds.round()
                .filter(Round::isBeingPlayedOut)
                .ifPresent(round -> fastForward.playOut(
                        round,
                        !parts.feed().isBroadcast() && parts.players().present().size() <= MAX_PLAY_OUT_CLIENTS));
        if (isDeserted()) {
            if (parts.players().emptyFrames() == 1) {
                reset();
            }
        } else if (fastForward.isOn()) {
            fastForward.tick(this::playFrame);
        } else {
            playFrame();
        }
    }

    boolean isFastForwarding() {
        return fastForward.isOn();
    }

    void playAhead(Runnable whenBotsAreReady) {
        fastForward.playAhead(this::playFrame, whenBotsAreReady);
    }

    /** A match that nobody has played for a long time is given up, so that it holds no name for ever. */
    private void expireAbsentPlayersAndMatch() {
        framesWithoutRiders = parts.lineup().size() > 0 ? 0 : framesWithoutRiders + Grid.FRAMES_PER_SECOND;
        if (framesWithoutRiders > Players.MEMORY_FRAMES + Grid.FRAMES_PER_SECOND) {
            framesWithoutRiders = 0;
            parts.match().restart();
            parts.feed().noteChange();
        }
        if (parts.players().forgetAbsent(parts.match()::hasPoints, parts.host()::belongsTo)) {
            parts.feed().noteChange();
        }
        parts.roster().tidy(parts.players());
    }

    /** Catches the room's exceptions, so that other rooms play on. */
    private void playFrame() {
        try {
            rounds.tick();
            if (parts.feed().hasChanged()) {
                listing = null;
            }
            if (rounds.round().filter(Round::holdsNewsBack).isEmpty()) {
                sendNews();
            }
        } catch (RuntimeException fault) {
            recover(fault);
        }
    }

    private void sendNews() {
        OptionalInt timer = inWholeSeconds(rounds.framesLeft());
        if (parts.feed().hasChanged() || !timer.equals(reportedTimer)) {
            reportedTimer = timer;
            parts.feed().noteChange();
            if (parts.host().passOnIfDue()) {
                // Nobody who is left could end a hold.
                rounds.setHeld(false);
            }
            rounds.showLobby();
        }
        parts.feed().send(this::snapshot, () -> new RoomReport(parts, rounds, permissions(), timer));
    }

    /** Rounds up, so that the notice changes once a second. */
    private static OptionalInt inWholeSeconds(OptionalInt frames) {
        return frames.isEmpty()
                ? frames
                : OptionalInt.of(frames.getAsInt() + Math.floorMod(-frames.getAsInt(), Grid.FRAMES_PER_SECOND));
    }

    private List<Notice> snapshot() {
        return Stream.concat(Stream.of(new Notice.Room(code, settings().isPrivate())), rounds.snapshot().stream())
                .toList();
    }

    void recover(RuntimeException fault) {
        reset();
        listener.fault(fault);
    }

    /** Ends any game as a draw. */
    void reset() {
        fastForward.stop();
        rounds.reset();
    }
}
