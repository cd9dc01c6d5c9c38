package org.gridarcade.cycles.swing.flow;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Capabilities;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.replay.Recorder;

/** The window's connection to one server, from connecting to leaving, through any number of rooms and games. */
public final class ServerSession implements AutoCloseable {
    private final Endpoint server;
    private final Client client;
    private final LineClient line;
    private final Optional<String> hostKey;
    private final LongSupplier clock;
    private final RoomBrowser rooms;
    private final RoomControls controls;
    private final LeaderboardCache leaderboard;
    private final Set<Name> ridersInGame = new HashSet<>();
    private Optional<Recording> recording = Optional.empty();
    private final Recorder recorder = new Recorder(replay -> recording = Optional.of(new Recording(replay)));
    private List<LocalRider> localRiders = List.of();

    /** Empty until the riders have arrived in a room, by when it is known whether the server has a line. */
    private Optional<Seating> seating = Optional.empty();

    private boolean lobbyOpen;
    private boolean resultIsPast;

    /** @param hostKey makes this window the host of the server's main room */
    ServerSession(Endpoint server, Client client, Optional<String> hostKey, LongSupplier clock) {
        this.server = server;
        this.client = client;
        this.hostKey = hostKey;
        this.clock = clock;
        line = client.useLine();
        rooms = new RoomBrowser(client, line, clock, this::onArrival);
        controls = new RoomControls(line, clock);
        leaderboard = new LeaderboardCache(client);
        client.onNotice(this::onNotice);
    }

    /** Brings these riders into a room, to ride or to watch. With no code, that is the room the client is in. */
    void enter(List<LocalRider> riders, boolean toRide, Optional<RoomCode> room) {
        localRiders = List.copyOf(riders);
        seating = Optional.empty();
        rooms.browse(false);
        room.ifPresentOrElse(code -> rooms.enter(code, toRide), () -> rooms.stay(toRide));
    }

    private void onArrival(boolean toRide) {
        lobbyOpen = false;
        controls.forgetProblem();
        if (rooms.code().isEmpty()) {
            hostKey.ifPresent(controls::claimHost);
        }
        seating = Optional.of(
                hasLine()
                        ? new LineSeating(line, localRiders, hostKey.isPresent())
                        : new OneGameSeating(client, localRiders, clock));
        if (toRide) {
            askToRide();
        }
    }

    void askToRide() {
        seating.ifPresent(Seating::arrive);
    }

    /** Whether the server has answered everything that {@link #enter} asked for. */
    boolean hasArrived() {
        return !rooms.isMoving() && seating.filter(it -> !it.isAwaitingReply()).isPresent();
    }

    /** What the ride key would do now, if anything. */
    public Optional<RideAction> rideAction() {
        return seating.filter(it -> !isRiding()).flatMap(Seating::action);
    }

    /** Asks to ride, or says that the riders are ready. */
    public void rideNext() {
        seating.filter(it -> !isRiding()).ifPresent(Seating::act);
    }

    /** Those at this keyboard who have lost their place in line while others keep theirs. */
    public List<Name> leftBehind() {
        return lineSeating().map(LineSeating::leftBehind).orElse(List.of());
    }

    /** Puts those who were left behind back in line. */
    public void rejoin() {
        lineSeating().ifPresent(LineSeating::rejoin);
    }

    private Optional<LineSeating> lineSeating() {
        return seating.filter(LineSeating.class::isInstance).map(LineSeating.class::cast);
    }

    void tick() {
        client.poll();
        if (client.status() != Client.Status.CONNECTED || line.support() == LineClient.Support.UNKNOWN) {
            return;
        }
        if (isGameOn() && ridersInGame.addAll(client.seats())) {
            rooms.browse(false);
            controls.forgetProblem();
            lineSeating().ifPresent(LineSeating::forgetObstacles);
            lobbyOpen = false;
        }
        resultIsPast |= !isGameOn() && isLobbyDue();
        controls.follow(room().game());
        rooms.tick();
        if (!rooms.isMoving()) {
            seating.ifPresent(Seating::tick);
            leaderboard.fetchIfStale();
        }
    }

    private void onNotice(Notice notice) {
        if (notice instanceof Notice.Start) {
            recording = Optional.empty();
            ridersInGame.clear();
            resultIsPast = false;
        } else if (notice instanceof Notice.Over) {
            leaderboard.invalidate();
        }
        if (capabilities().sendsFullFrames()) {
            recorder.accept(notice);
        }
    }

    public Endpoint server() {
        return server;
    }

    public Client client() {
        return client;
    }

    /** What this server can do. It is known once the connection is made. */
    public Capabilities capabilities() {
        return client.capabilities();
    }

    private boolean hasLine() {
        return line.support() == LineClient.Support.AVAILABLE;
    }

    /** Empty on a server that has no line, and so no hosts or matches either. */
    public Optional<RoomControls> controls() {
        return hasLine() ? Optional.of(controls) : Optional.empty();
    }

    public MatchTable matchTable() {
        return MatchTable.of(line.view());
    }

    public RoomView room() {
        return client.room();
    }

    public RoomBrowser rooms() {
        return rooms;
    }

    /** The last game, if it is over and was seen from its start. */
    public Optional<Recording> recording() {
        return recording;
    }

    Optional<Seating> seating() {
        return seating;
    }

    boolean wantsSeats() {
        return seating.filter(Seating::isWanted).isPresent();
    }

    List<LocalRider> localRiders() {
        return localRiders;
    }

    /** Everyone at this keyboard, seated or not. */
    public List<Name> names() {
        return localRiders.stream().map(LocalRider::name).toList();
    }

    /** Whether this rider of the present or last game is steered from here. */
    public boolean isOwn(Name rider) {
        return ridersInGame.contains(rider);
    }

    /** Whether this rider is one of this window's, and in the room's line. */
    public boolean hasPlace(Name rider) {
        return line.view().placeOf(rider).isPresent();
    }

    public boolean isGameOn() {
        return room().game().filter(game -> game.outcome().isEmpty()).isPresent();
    }

    /** Whether someone here is in the game that is on, and not yet out. */
    public boolean isRiding() {
        return isGameOn()
                && room().game().stream()
                        .flatMap(game -> game.riding().stream()
                                .map(cycle -> game.riders().get(cycle.rider())))
                        .anyMatch(rider -> isOwn(rider.name()));
    }

    /** Whether someone here has a seat in a game that is still to start. */
    public boolean isSeated() {
        return room().phase() == Phase.WAITING && !isGameOn() && !client.seats().isEmpty();
    }

    /** Shows the lobby in place of a game or its result, until it is closed or someone here rides. */
    public void openLobby(boolean open) {
        lobbyOpen = open;
    }

    /** Whether the lobby is shown by choice, so that there is a game or a result to go back to. */
    public boolean isLobbyOpen() {
        return lobbyOpen && (isGameOn() || isAtResult());
    }

    /** A result stays until the next game, or until the lobby has once been due. */
    boolean isAtResult() {
        return room().game().isPresent() && !isGameOn() && !resultIsPast;
    }

    /** Whether the next game waits for more riders or, without a line, has seated those who are here. */
    private boolean isLobbyDue() {
        return hasLine()
                ? room().phase() != Phase.GAME_OVER && line.view().next().missing() > 0
                : isSeated();
    }

    public LeaderboardCache leaderboard() {
        return leaderboard;
    }

    @Override
    public void close() {
        client.close();
    }
}
