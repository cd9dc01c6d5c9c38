package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.replay.Recorder;
import org.jspecify.annotations.Nullable;

/** A stay on one server, from connecting to leaving, through any number of games. */
public final class ServerSession implements AutoCloseable {
    private @Nullable Recording recording;
    private final Endpoint server;
    private final Client client;
    private final LongSupplier clock;
    private final Rooms rooms;
    private final Recorder recorder = new Recorder(replay -> recording = new Recording(replay));
    private Seating seating;
    private boolean rideOnArrival = true;
    private Set<Name> ridersInGame = Set.of();
    private boolean arriving = true;
    private boolean askedToRide;
    private boolean boardIsStale = true;
    private List<Score> board = List.of();
    private String boardNote = "";

    ServerSession(Endpoint server, Client client, LongSupplier clock) {
        this.server = server;
        this.client = client;
        this.clock = clock;
        seating = new Seating(client, List.of(), clock);
        rooms = new Rooms(client, clock, this::arrived);
        client.onNotice(this::notice);
    }

    /** Says who is at the keyboard, whether they have come to ride or to watch, and in which room if not this one. */
    void introduce(List<LocalRider> party, boolean toRide, Optional<RoomCode> room) {
        seating = new Seating(client, party, clock);
        seating.want(toRide && room.isEmpty());
        rideOnArrival = toRide || room.isEmpty();
        rooms.browse(false);
        room.ifPresent(code -> rooms.enter(code.text()));
    }

    private void arrived() {
        arriving = true;
        seating.want(rideOnArrival);
        rideOnArrival = true;
    }

    /** Takes seats as soon as there are any, which may be after this game and its intermission. */
    public void rideNext() {
        if (!isRiding() && seating.refusal().isEmpty()) {
            arriving = false;
            seating.want(true);
        }
    }

    public void tick() {
        client.poll();
        if (client.status() != Client.Status.CONNECTED) {
            return;
        }
        rooms.tick();
        if (rooms.isMoving()) {
            return;
        }
        if (arriving && isGameOn()) {
            // There is no telling how long this game will last, so the next is offered rather than booked.
            arriving = false;
            seating.want(false);
        }
        askedToRide |= seating.isWanted();
        seating.tick();
        if (boardIsStale) {
            boardIsStale = false;
            client.leaderboard(this::boardArrived);
        }
    }

    private void notice(Notice notice) {
        if (notice instanceof Notice.Start) {
            recording = null;
            ridersInGame = Set.copyOf(client.seats());
            if (!ridersInGame.isEmpty()) {
                seating.want(false);
                rooms.browse(false);
            }
        } else if (notice instanceof Notice.Over) {
            boardIsStale = true;
        }
        // The classic broadcast tells too little to play a game again.
        if (!client.isClassic()) {
            recorder.accept(notice);
        }
    }

    private void boardArrived(Reply reply) {
        if (reply instanceof Reply.Okay okay) {
            board = Score.best(okay.scores().stream());
            boardNote = board.isEmpty() ? "Nobody has won here yet." : "";
        } else if (reply instanceof Reply.Failed failed) {
            boardNote = FormError.sentence(failed.reason());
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

    public Rooms rooms() {
        return rooms;
    }

    /** The last game, if it is over and was seen from its start. */
    public Optional<Recording> recording() {
        return Optional.ofNullable(recording);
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

    /** Whether we have done more here than look around. */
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

    public List<Score> board() {
        return board;
    }

    /** Why the leader board is empty or out of date; otherwise "". */
    public String boardNote() {
        return boardNote;
    }

    @Override
    public void close() {
        client.close();
    }
}
