package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;

/** Lets people into a room's line and seats, and out of them. */
final class Admissions {
    private final SeatAssigner assigner;
    private final Seats seats;
    private final SeatLine line;
    private final RoundRunner rounds;
    private final RoomListener listener;

    Admissions(SeatAssigner assigner, Seats seats, SeatLine line, RoundRunner rounds, RoomListener listener) {
        this.assigner = assigner;
        this.seats = seats;
        this.line = line;
        this.rounds = rounds;
        this.listener = listener;
    }

    /** Answers {@code RIDE} with the rider's colour. */
    Colour ride(Request.Ride request, Session session) {
        Name name = request.name();
        Optional<Ticket> own = line.find(name).filter(ticket -> ticket.owner().equals(session));
        if (own.filter(Ticket::isRegular).isPresent()) {
            return own.orElseThrow().rider().colour();
        }
        if (own.isEmpty() && !line.hasSpaceFor(session)) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "the line has no space for more of your riders");
        }
        boolean isOwnName = own.isPresent() || seats.heldBy(session).contains(name);
        // A finished game keeps its seats only to show the result.
        List<Rider> seated = rounds.isIntermission() ? List.of() : seats.riders();
        List<Rider> others = Stream.concat(line.tickets().stream().map(Ticket::rider), seated.stream())
                .filter(other -> !(isOwnName && other.name().equals(name)))
                .toList();
        Rider rider = new Rider(name, request.colour().orElseGet(() -> FreeColours.forPerson(others)));
        Seats.requireUnique(rider, others);
        line.put(Ticket.regular(rider, session));
        listener.log(name + " is in line (" + line.tickets().size() + " in all)");
        assigner.personJoined();
        return rider.colour();
    }

    /** Answers {@code ADD USER}. Someone refused for want of a seat gets a place in the line, if there is one. */
    void addUser(Rider rider, Owner owner) {
        if (owner.isServerBot()) {
            rounds.requireFilling();
            assigner.seat(rider, owner);
            return;
        }
        Optional<Ticket> regular = line.find(rider.name()).filter(Ticket::isRegular);
        if (regular.isPresent()) {
            throw Seats.nameTaken(regular.get().name());
        }
        if (owner instanceof Owner.Address && rounds.isBeforeStart() && seats.isHeldBy(rider.name(), owner)) {
            throw Seats.nameTakenFromSameAddress(
                    seats.riders().get(seats.numberOf(rider.name())).name());
        }
        if (!assigner.hasSeatForWalkIn(rider.name())) {
            if (line.hasRegulars()
                    && line.hasSpaceFor(owner)
                    && line.find(rider.name()).isEmpty()) {
                line.put(Ticket.walkIn(rider, owner));
            }
            rounds.requireFilling();
            throw RoundRunner.noFreeSeat();
        }
        Seats.requireUnique(rider, seats.riders());
        line.put(Ticket.walkIn(rider, owner));
        assigner.seat(rider, owner);
    }

    /** Takes an owner's riders out of the line, and out of a game that has not started. A cycle rides on. */
    void leave(Owner owner) {
        List<Ticket> tickets = line.heldBy(owner);
        line.removeIf(tickets::contains);
        if (rounds.isBeforeStart() && !seats.heldBy(owner).isEmpty()) {
            assigner.unseat(seats.heldBy(owner), "left");
        } else if (!tickets.isEmpty()) {
            assigner.refreshLobby();
        }
    }

    /** Like {@link #leave}. A session that has lost its connection is told, should it come back. */
    void depart(Session session) {
        if (session.peer().isEmpty()) {
            line.heldBy(session).forEach(ticket -> line.drop(ticket, Notice.Dropped.Reason.AWAY));
        }
        leave(session);
    }

    /** Takes a rider out of the line, and frees their seat before a round or derezzes them during one. */
    void kick(Name name) {
        Optional<Ticket> ticket = line.find(name);
        ticket.ifPresent(held -> line.drop(held, Notice.Dropped.Reason.KICKED));
        boolean hasNoCycle = ticket.filter(
                        held -> rounds.isFilling() ? !assigner.isSeated(held) : !assigner.isRiding(held))
                .isPresent();
        if (hasNoCycle) {
            listener.log(name + " was kicked from the line");
            assigner.refreshLobby();
            return;
        }
        int rider = seats.numberOf(name);
        if (rounds.isBeforeStart()) {
            assigner.unseat(List.of(name), "was kicked");
        } else {
            rounds.requireRiding().retire(rider);
        }
    }

    /** Sends a finished game's riders to the back of the line, or out of it if they have been idle too long. */
    void gameEnded(List<Ticket> riders) {
        line.rotate(riders);
        for (Ticket ticket : riders) {
            ticket.countGame();
            if (ticket.isIdle()) {
                line.drop(ticket, Notice.Dropped.Reason.IDLE);
                listener.log(ticket.name() + " left the line: idle for two games");
            }
        }
    }
}
