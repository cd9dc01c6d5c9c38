package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Capabilities;
import org.gridarcade.cycles.client.Client;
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
    private final LongSupplier clock;
    private final RoomBrowser rooms;
    private final LeaderboardCache leaderboard;
    private Optional<Recording> recording = Optional.empty();
    private final Recorder recorder = new Recorder(replay -> recording = Optional.of(new Recording(replay)));
    private Seating seating;
    private Set<Name> ridersInGame = Set.of();
    private boolean askedToRide;

    ServerSession(Endpoint server, Client client, LongSupplier clock) {
        this.server = server;
        this.client = client;
        this.clock = clock;
        seating = new Seating(client, List.of(), clock);
        rooms = new RoomBrowser(client, clock, this::onArrival);
        leaderboard = new LeaderboardCache(client);
        client.onNotice(this::onNotice);
    }

    /** Brings these riders into a room, to ride or to watch. With no code, that is the room the client is in. */
    void enter(List<LocalRider> localRiders, boolean toRide, Optional<RoomCode> room) {
        seating = new Seating(client, localRiders, clock);
        rooms.browse(false);
        room.ifPresentOrElse(code -> rooms.enter(code, toRide), () -> onArrival(toRide));
    }

    private void onArrival(boolean toRide) {
        if (toRide) {
            // A game that is on may last long, so a newcomer is offered the next one and not booked into it.
            seating.request(Seating.Expiry.WHEN_A_GAME_IS_ON);
        } else {
            seating.cancel();
        }
    }

    /** Whether the server has answered everything that {@link #enter} asked for. */
    boolean hasArrived() {
        return client.status() == Client.Status.CONNECTED && !rooms.isMoving() && !seating.isAwaitingReply();
    }

    /** Takes seats as soon as there are any, which may be after this game and its intermission. */
    public void rideNext() {
        if (!isRiding()) {
            seating.request(Seating.Expiry.NEVER);
        }
    }

    void tick() {
        client.poll();
        if (client.status() != Client.Status.CONNECTED) {
            return;
        }
        rooms.tick();
        if (rooms.isMoving()) {
            return;
        }
        if (isGameOn()) {
            seating.onGameOn();
        }
        askedToRide |= seating.isWanted();
        seating.tick();
        leaderboard.fetchIfStale();
    }

    private void onNotice(Notice notice) {
        if (notice instanceof Notice.Start) {
            recording = Optional.empty();
            ridersInGame = Set.copyOf(client.seats());
            if (!ridersInGame.isEmpty()) {
                seating.cancel();
                rooms.browse(false);
            }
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

    public Seating seating() {
        return seating;
    }

    /** Everyone at this keyboard, seated or not. */
    public List<Name> names() {
        return seating.names();
    }

    /** Whether this rider of the present or last game is steered from here. */
    public boolean isOwn(Name rider) {
        return ridersInGame.contains(rider);
    }

    /** Whether the player has ever asked for a seat on this server. */
    boolean hasAskedToRide() {
        return askedToRide;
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

    public LeaderboardCache leaderboard() {
        return leaderboard;
    }

    @Override
    public void close() {
        client.close();
    }
}
