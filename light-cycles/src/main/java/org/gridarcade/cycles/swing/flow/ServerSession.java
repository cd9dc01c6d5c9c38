package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.replay.Recorder;
import org.gridarcade.cycles.rules.RuleSet;

/** The window's connection to one server, from connecting to leaving, through any number of rooms and games. */
public final class ServerSession {
    /** For this long after a choice, a host is taken to be still at the settings. */
    private static final long AT_WORK_NANOS = TimeUnit.SECONDS.toNanos(8);

    private final Endpoint server;
    private final LongSupplier clock;
    private final Client client;
    private final Optional<String> hostKey;
    private final RoomBrowser rooms;
    private final Tables tables;
    private final News news;
    private final LeaderboardCache leaderboard;
    private Optional<Recording> recording = Optional.empty();
    private final Recorder recorder = new Recorder(replay -> recording = Optional.of(new Recording(replay)));
    private Seating seating;
    private Optional<Runnable> onceConnected = Optional.empty();
    private boolean isMoving;
    private Optional<String> moveRefusal = Optional.empty();
    private boolean lobbyOpen;
    private boolean hostPanelOpen;
    private long hostAtWorkUntil;
    private boolean resultIsPast;
    private boolean isPlayedOut;

    /** @param hostKey makes this window the host of the server's main room */
    ServerSession(Endpoint server, Client client, Optional<String> hostKey, LongSupplier clock) {
        this.server = server;
        this.client = client;
        this.hostKey = hostKey;
        this.clock = clock;
        hostAtWorkUntil = clock.getAsLong();
        rooms = new RoomBrowser(client, clock);
        tables = new Tables(client.room());
        news = new News(clock);
        leaderboard = new LeaderboardCache(client);
        seating = new Seating(client, List.of(), false);
        client.onNotice(this::onNotice);
    }

    /** Sets who is at the keyboard, and what they do first once the server has answered. */
    void begin(List<LocalRider> riders, Runnable firstStep) {
        seating = new Seating(client, riders, hostKey.isPresent());
        moveRefusal = Optional.empty();
        rooms.browse(false);
        onceConnected = Optional.of(firstStep);
    }

    /** Whether the server has answered everything that {@link #begin} led to. */
    boolean hasArrived() {
        return onceConnected.isEmpty() && !isMoving && !seating.isAwaitingReply();
    }

    /** Goes to the room that a request leads to, and rides there. */
    public void move(Request request) {
        move(request, this::ride);
    }

    /** Opens a room, and rides there. */
    public void create(int seats, boolean isPrivate, RuleSet rules) {
        move(new Request.CreateRoom(seats, isPrivate), () -> {
            ask(new Request.SetRules(rules));
            ride();
        });
    }

    /** Goes to the room whose code was typed, and rides there. */
    public void enter(String typed) {
        try {
            move(new Request.EnterRoom(new RoomCode(typed.strip())));
        } catch (ProtocolException e) {
            refuseMove(String.valueOf(e.getMessage()));
        }
    }

    /** A second click is ignored while the first has no answer. */
    void move(Request request, Runnable onArrival) {
        if (isMoving) {
            return;
        }
        isMoving = true;
        moveRefusal = Optional.empty();
        client.send(request, reply -> {
            isMoving = false;
            if (reply instanceof Reply.Failed failed) {
                refuseMove(failed.reason());
            } else {
                rooms.browse(false);
                lobbyOpen = false;
                news.clear();
                onArrival.run();
            }
        });
    }

    void refuseMove(String reason) {
        moveRefusal = Optional.of(Phrases.sentence(reason));
        moveRefusal.ifPresent(news::tell);
    }

    /** Why the latest move to another room was refused. */
    public Optional<String> moveRefusal() {
        return moveRefusal;
    }

    /** Puts everyone at the keyboard in the lineup. A window that runs the server also claims to host it. */
    void ride() {
        hostKey.ifPresent(key -> client.send(new Request.ClaimHost(key), reply -> {}));
        seating.ride();
    }

    /** Whether the server offers this window an action now. */
    public boolean may(Action action) {
        return room().may(action);
    }

    /** Sends a request, and tells the player if it is refused. */
    public void ask(Request request) {
        client.send(request, reply -> {
            if (reply instanceof Reply.Failed failed) {
                news.tell(Phrases.sentence(failed.reason()));
            }
        });
    }

    /** What the ride key would do now, if anything. */
    Optional<RideAction> rideAction() {
        if (may(Action.READY)) {
            return Optional.of(room().match().champion().isPresent() ? RideAction.ANOTHER_MATCH : RideAction.READY);
        }
        return Optional.of(RideAction.RIDE).filter(ride -> may(Action.RIDE) && !isRiding());
    }

    /** Those at this keyboard who have lost their place while others keep theirs. */
    public List<Name> leftBehind() {
        return seating.leftBehind().stream().map(LocalRider::name).toList();
    }

    public void rejoin() {
        seating.rejoin();
    }

    void tick() {
        client.poll();
        if (client.status() != Client.Status.CONNECTED) {
            return;
        }
        onceConnected.ifPresent(Runnable::run);
        onceConnected = Optional.empty();
        if (isRiding()) {

            rooms.browse(false);
            tables.close();
            lobbyOpen = false;
        }
        tables.tick();
        resultIsPast |= !isGameOn() && isLobbyDue();
        rooms.tick();
        leaderboard.fetchIfStale();
    }

    private void onNotice(Notice notice) {
        if (notice instanceof Notice.Start) {
            recording = Optional.empty();
            resultIsPast = false;
            isPlayedOut = false;
            hostPanelOpen |= hostAtWorkUntil - clock.getAsLong() > 0;
        } else if (notice instanceof Notice.Wait) {
            isPlayedOut |= room().waitingFor() == Notice.Wait.Reason.BOTS;
        } else if (notice instanceof Notice.Over) {
            leaderboard.invalidate();
            room().game().filter(game -> isPlayedOut).map(GameResult::recap).ifPresent(news::tell);
        }
        seating.onNotice(notice);
        news.onNotice(notice, room());
        if (!client.isClassic()) {
            recorder.accept(notice);
        }
    }

    public Endpoint server() {
        return server;
    }

    public Client client() {
        return client;
    }

    public RoomView room() {
        return client.room();
    }

    /** The code of the room that the client is in, unless that is the main one. */
    public Optional<RoomCode> code() {
        return Optional.of(room().room().code()).filter(code -> !code.equals(RoomCode.MAIN));
    }

    public Tables tables() {
        return tables;
    }

    /** Shows or hides the host's settings beside the arena. A countdown leaves them as they are. */
    public void openHostPanel(boolean open) {
        hostPanelOpen = open;
        hostAtWorkUntil = clock.getAsLong();
    }

    /** Notes that the host is using the settings. If a countdown closes the lobby now, they open beside the arena. */
    public void noteHostAtWork() {
        hostAtWorkUntil = clock.getAsLong() + AT_WORK_NANOS;
    }

    public boolean isHostPanelOpen() {
        return hostPanelOpen;
    }

    /** Whether the rest of the bots' game is being played, too fast to watch. */
    public boolean isPlayingOut() {
        return isGameOn() && room().waitingFor() == Notice.Wait.Reason.BOTS;
    }

    public RoomBrowser rooms() {
        return rooms;
    }

    /** The last game, if it is over and was seen from its start. */
    public Optional<Recording> recording() {
        return recording;
    }

    public LeaderboardCache leaderboard() {
        return leaderboard;
    }

    Seating seating() {
        return seating;
    }

    Optional<String> news() {
        return news.recent();
    }

    /** Everyone at this keyboard, seated or not. */
    public List<Name> names() {
        return seating.riders().stream().map(LocalRider::name).toList();
    }

    public boolean isGameOn() {
        return room().game().filter(game -> game.outcome().isEmpty()).isPresent();
    }

    /** Whether someone here is in the game that is on, and not yet out. */
    public boolean isRiding() {
        return isGameOn()
                && names().stream().anyMatch(name -> client.sight(name).isPresent());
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

    /** Whether the next game waits for more riders or, on a classic server, has seated those who are here. */
    private boolean isLobbyDue() {
        Notice.Next next = room().next();
        return client.isClassic() ? !next.riders().isEmpty() : room().phase() != Phase.GAME_OVER && next.missing() > 0;
    }
}
