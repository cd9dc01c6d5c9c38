package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Rider;

/**
 * Fills a room's seats. While it has no host and no regulars, they go to whoever asks first, and the game starts when
 * all are taken. Otherwise they go by the line, and the {@link StartRules} say when the game starts.
 */
final class SeatAssigner {
    private final Room room;
    private final Seats seats;
    private final SeatLine line;
    private final RoundRunner rounds;
    private final RoomPublisher publisher;
    private final RoomListener listener;
    private final WalkInWindow window = new WalkInWindow();

    SeatAssigner(
            Room room, Seats seats, SeatLine line, RoundRunner rounds, RoomPublisher publisher, RoomListener listener) {
        this.room = room;
        this.seats = seats;
        this.line = line;
        this.rounds = rounds;
        this.publisher = publisher;
        this.listener = listener;
    }

    WalkInWindow window() {
        return window;
    }

    boolean goesByLine() {
        return room.host().isHosted() || line.hasRegulars();
    }

    /** Whether a ticket has a seat in the lobby, or in a game that is not over. */
    boolean isSeated(Ticket ticket) {
        return !rounds.isIntermission() && seats.isHeldBy(ticket.name(), ticket.owner());
    }

    /** Whether a ticket has a seat in a game that is counting down or being played. */
    boolean isInPresentGame(Ticket ticket) {
        return !rounds.isFilling() && isSeated(ticket);
    }

    boolean isRiding(Ticket ticket) {
        return isInPresentGame(ticket) && (rounds.isBeforeStart() || room.isRiding(ticket.name()));
    }

    /** Once the window has closed, a lobby passes over the walk-ins who have not taken a seat. */
    UpcomingGame upcomingGame() {
        boolean passOverWalkIns = rounds.isFilling() && !window.isOpen();
        List<Ticket> queue = new ArrayList<>(
                line.matching(ticket -> !isInPresentGame(ticket) && !(passOverWalkIns && isUnseatedWalkIn(ticket))));
        queue.addAll(line.matching(ticket -> isInPresentGame(ticket) && ticket.isRegular()));
        RoomSettings settings = room.settings();
        return new UpcomingGame(queue, settings, room.host().isHosted() ? Protocol.MIN_SEATS : settings.seats());
    }

    private boolean isUnseatedWalkIn(Ticket ticket) {
        return ticket.isWalkIn() && !isSeated(ticket);
    }

    /** While the window is open, a seat is only for a walk-in whose turn it is, or one that nobody in line wants. */
    boolean hasSeatForWalkIn(Name name) {
        if (room.freeSeats() <= 0) {
            return false;
        }
        UpcomingGame next = upcomingGame();
        return !window.isOpen()
                || next.queue().size() < room.players()
                || next.people().stream().anyMatch(ticket -> ticket.name().equals(name));
    }

    void seat(Rider rider, Owner owner) {
        take(rider, owner);
        if (!owner.isServerBot()) {
            room.starter().personJoined();
        }
        seatsChanged();
        boolean isFull = rounds.isFilling() && room.freeSeats() <= 0;
        if (isFull && owner.isServerBot()) {
            room.starter().startCountdown();
        } else if (isFull) {
            window.close();
        }
    }

    void personJoined() {
        room.starter().personJoined();
        refreshLobby();
    }

    /** Brings the lobby up to date, if there is one. */
    void refreshLobby() {
        if (rounds.isFilling()) {
            seatsChanged();
        }
    }

    /** Frees seats before a game, which calls off its countdown, and lets the line move up. */
    void unseat(List<Name> names, String how) {
        for (Name name : names) {
            seats.free(name);
            listener.log(name + " " + how + " (" + seats.size() + " of " + lobby().seats() + ")");
        }
        seatsChanged();
    }

    /** Frees every seat for the next game. */
    void reopen(boolean expectsWalkIns) {
        seats.freeAll();
        window.close();
        if (!line.hasRegulars()) {
            line.removeIf(Ticket::isWalkIn);
        } else if (expectsWalkIns) {
            window.open();
        }
        seatsChanged();
    }

    void tick() {
        if (window.tick()) {
            List<Ticket> due = line.tickets().stream().limit(room.players()).toList();
            line.removeIf(ticket -> isUnseatedWalkIn(ticket) && due.contains(ticket));
            seatsChanged();
        }
    }

    /** Seats everyone whose turn it is, without waiting any longer for walk-ins. */
    void closeWindow() {
        if (window.isOpen()) {
            window.close();
            seatsChanged();
        }
    }

    /** Calls off any countdown, seats those whose turn it is, and shows the lobby. */
    private void seatsChanged() {
        rounds.startFilling();
        if (goesByLine()) {
            seatFromLine();
        }
        publisher.lobbyChanged(lobby());
        if (!goesByLine() && !room.settings().isIdle() && room.freeSeats() <= 0) {
            room.starter().startCountdown();
        }
    }

    /** The lobby has a seat for everyone seated, since lowering the number during a countdown unseats nobody. */
    Notice.Lobby lobby() {
        return new Notice.Lobby(Math.max(room.players(), seats.size()), seats.riders());
    }

    private void seatFromLine() {
        List<Ticket> people = upcomingGame().people();
        line.matching(ticket -> isSeated(ticket) && !people.contains(ticket))
                .forEach(ticket -> seats.free(ticket.name()));
        int keptOpen = window.isOpen() ? 1 : 0;
        for (Ticket ticket : people) {
            if (ticket.isRegular() && !isSeated(ticket) && room.freeSeats() > keptOpen) {
                take(inFreeColour(ticket.rider()), ticket.owner());
            }
        }
    }

    /** A walk-in sees only the colours in the lobby, and may have taken that of someone further back. */
    private Rider inFreeColour(Rider rider) {
        boolean taken =
                seats.riders().stream().anyMatch(seated -> seated.colour().equals(rider.colour()));
        return taken ? new Rider(rider.name(), FreeColours.forPerson(seats.riders())) : rider;
    }

    private void take(Rider rider, Owner owner) {
        seats.take(rider, owner);
        listener.log(
                rider.name() + " joined in " + rider.colour() + " (" + seats.size() + " of " + room.players() + ")");
    }
}
