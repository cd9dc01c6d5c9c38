package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.protocol.Score;

/** A stay on one server, from connecting to leaving, through any number of games. */
final class Visit implements AutoCloseable {
    private final Endpoint server;
    private final Client client;
    private final LongSupplier clock;
    private Seating seating;
    private Set<Name> ridersInGame = Set.of();
    private boolean arriving = true;
    private boolean boardIsStale = true;
    private List<Score> board = List.of();
    private String boardNote = "";

    Visit(Endpoint server, Client client, LongSupplier clock) {
        this.server = server;
        this.client = client;
        this.clock = clock;
        seating = new Seating(client, List.of(), clock);
        client.onNotice(this::notice);
    }

    /** Says who is at the keyboard, and whether they have come to ride or to watch. */
    void introduce(List<Entrant> party, boolean toRide) {
        seating = new Seating(client, party, clock);
        seating.want(toRide);
    }

    /** Takes seats as soon as there are any, which may be after this game and its intermission. */
    void rideNext() {
        if (!isRiding() && seating.refusal().isEmpty()) {
            arriving = false;
            seating.want(true);
        }
    }

    void tick() {
        client.poll();
        if (client.status() != Client.Status.CONNECTED) {
            return;
        }
        if (arriving && isGameOn()) {
            // There is no telling how long this game will last, so the next is offered rather than booked.
            arriving = false;
            seating.want(false);
        }
        seating.tick();
        if (boardIsStale) {
            boardIsStale = false;
            client.leaderboard(this::boardArrived);
        }
    }

    private void notice(Notice notice) {
        if (notice instanceof Notice.Start) {
            ridersInGame = Set.copyOf(client.seats());
            if (!ridersInGame.isEmpty()) {
                seating.want(false);
            }
        } else if (notice instanceof Notice.Over) {
            boardIsStale = true;
        }
    }

    private void boardArrived(Reply reply) {
        if (reply instanceof Reply.Okay okay) {
            board = Score.best(okay.scores().stream());
            boardNote = board.isEmpty() ? "Nobody has won here yet." : "";
        } else if (reply instanceof Reply.Failed failed) {
            boardNote = Refusal.sentence(failed.reason());
        }
    }

    Endpoint server() {
        return server;
    }

    Client client() {
        return client;
    }

    RoomView room() {
        return client.room();
    }

    Seating seating() {
        return seating;
    }

    /** Everyone at this keyboard, seated or not. */
    List<Name> names() {
        return seating.names();
    }

    /** Whether this rider of the present or last game is steered from here. */
    boolean isOwn(Name rider) {
        return ridersInGame.contains(rider);
    }

    boolean isGameOn() {
        return room().game().filter(game -> game.outcome().isEmpty()).isPresent();
    }

    /** Whether someone here is in the game that is on, and not yet out. */
    boolean isRiding() {
        return isGameOn()
                && room().game().stream()
                        .flatMap(game -> game.riding().stream()
                                .map(cycle -> game.riders().get(cycle.rider())))
                        .anyMatch(rider -> isOwn(rider.name()));
    }

    /** Whether someone here has a seat in a game that is still to start. */
    boolean isSeated() {
        return room().phase() == Phase.WAITING && !isGameOn() && !client.seats().isEmpty();
    }

    List<Score> board() {
        return board;
    }

    /** Why the leader board is empty or out of date; otherwise "". */
    String boardNote() {
        return boardNote;
    }

    @Override
    public void close() {
        client.close();
    }
}
