package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.line.LineRequest;
import org.gridarcade.cycles.protocol.Colour;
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

    /** The switch has no default, so that a type of request without a branch does not compile. */
    Reply answer(LineRequest request, Session session) {
        Room room = session.room();
        if (request instanceof LineRequest.HostRequest) {
            room.host().require(session);
        }
        return switch (request.type()) {
            case RIDE -> ride((LineRequest.Ride) request, session, room);
            case FIND_ROOM -> findRoom(session);
            case READY -> okayAfter(() -> room.starter().setReady(session));
            case FORWARD -> okayAfter(() -> room.fastForward().start(session, FastForward.WATCHING_RATE));
            case SKIP -> okayAfter(() -> room.fastForward().start(session, FastForward.SKIPPING_RATE));
            case CLAIM_HOST -> okayAfter(() -> room.host().claim(session, ((LineRequest.ClaimHost) request).key()));
            case BEGIN -> okayAfter(room.starter()::begin);
            case SET_SEATS -> okayAfter(() -> setSeats((LineRequest.SetSeats) request, room));
            case SET_BOTS -> okayAfter(() -> setBots((LineRequest.SetBots) request, room));
            case SET_MATCH -> okayAfter(() -> room.match().setTarget(((LineRequest.SetMatch) request).target()));
            case SET_RULES -> okayAfter(() -> room.setRules(((LineRequest.SetRules) request).rules()));
            case KICK -> okayAfter(() -> room.kick(((LineRequest.Kick) request).name()));
        };
    }

    private static Reply ride(LineRequest.Ride request, Session session, Room room) {
        Colour colour = room.admissions().ride(request, session);
        room.attendance().passHostOnIfVacant();
        return Reply.Okay.of(colour);
    }

    private static Reply okayAfter(Runnable action) {
        action.run();
        return Reply.Okay.of();
    }

    private static void setSeats(LineRequest.SetSeats request, Room room) {
        room.change(room.settings().withSeats(request.seats()));
    }

    private void setBots(LineRequest.SetBots request, Room room) {
        rooms.requireBotsFor(room, request.count());
        room.change(room.settings().withBots(request.count(), request.level()));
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
