package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.line.LineRequest;
import org.gridarcade.cycles.protocol.Reply;

/** Answers the requests of the feature {@code line}. */
final class LineRequestDispatcher {
    /** The seats of a room that {@code FIND} opens. */
    private static final int FOUND_ROOM_SEATS = 4;

    private final RoomRegistry rooms;
    private int matchTarget = Match.DEFAULT_TARGET;

    LineRequestDispatcher(RoomRegistry rooms) {
        this.rooms = rooms;
    }

    /** The match that hosted rooms begin with. */
    int matchTarget() {
        return matchTarget;
    }

    void setMatchTarget(int points) {
        matchTarget = points;
    }

    /** Makes a session the host of the room that it has just created. */
    void hostNewRoom(Room room, Session creator) {
        room.host().giveTo(creator);
        room.match().setTarget(matchTarget);
    }

    Reply answer(LineRequest request, Session session) {
        Room room = session.room();
        if (request instanceof LineRequest.Ride ride) {
            return Reply.Okay.of(room.admissions().ride(ride, session));
        } else if (request instanceof LineRequest.FindRoom) {
            return findRoom(session);
        } else if (request instanceof LineRequest.Ready) {
            room.starter().setReady(session);
        } else if (request instanceof LineRequest.Forward) {
            room.fastForward().start(session, FastForward.WATCHING_RATE);
        } else if (request instanceof LineRequest.Skip) {
            room.fastForward().start(session, FastForward.SKIPPING_RATE);
        } else if (request instanceof LineRequest.ClaimHost claim) {
            room.host().claim(session, claim.key());
        } else if (request instanceof LineRequest.HostRequest order) {
            room.host().require(session);
            obeyHost(order, room);
        } else {
            throw unhandled(request);
        }
        return Reply.Okay.of();
    }

    private void obeyHost(LineRequest.HostRequest request, Room room) {
        if (request instanceof LineRequest.Begin) {
            room.starter().begin();
        } else if (request instanceof LineRequest.SetSeats set) {
            room.change(room.settings().withSeats(set.seats()));
        } else if (request instanceof LineRequest.SetBots set) {
            rooms.requireBotsFor(room, set.count());
            room.change(room.settings().withBots(set.count(), set.level()));
        } else if (request instanceof LineRequest.SetMatch set) {
            room.match().setTarget(set.target());
        } else if (request instanceof LineRequest.SetRules set) {
            room.setRules(set.rules());
        } else if (request instanceof LineRequest.Kick kick) {
            room.kick(kick.name());
        } else {
            throw unhandled(request);
        }
    }

    /** Java 17 cannot check that branches cover a sealed type, and a request without one must not pass as done. */
    private static IllegalStateException unhandled(LineRequest request) {
        return new IllegalStateException("no branch for " + request.getClass().getSimpleName());
    }

    /** Someone who is alone in a public room of their own stays there, since a new one would be no better. */
    private Reply findRoom(Session session) {
        Predicate<Room> hasSeatToSpare = room -> room.attendance().hasSeatToSpareFor(session);
        Room room = rooms.findWithPeople(session, hasSeatToSpare)
                .or(() -> Optional.of(session.room())
                        .filter(own ->
                                own.host().isHeldBy(session) && !own.settings().isPrivate())
                        .filter(hasSeatToSpare))
                .orElseGet(() -> openPublicRoom(session));
        rooms.move(session, room);
        return RequestDispatcher.okayWithSeats(room.code().text(), session);
    }

    private Room openPublicRoom(Session creator) {
        Room room = rooms.create(FOUND_ROOM_SEATS, false);
        hostNewRoom(room, creator);
        return room;
    }
}
