package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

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

    Optional<Reply> answer(Request request, Session session) {
        Room room = session.room();
        if (request == Request.Simple.BEGIN
                || request instanceof Request.Kick
                || request.text().startsWith("SET ")) {
            room.host().require(session);
        }
        Reply reply = Reply.Okay.of();
        if (request instanceof Request.Ride ride) {
            reply = ride(ride, session, room);
        } else if (request == Request.Simple.FIND) {
            reply = findRoom(session);
        } else if (request == Request.Simple.READY) {
            room.starter().setReady(session);
        } else if (request == Request.Simple.FORWARD) {
            room.fastForward().start(session, FastForward.WATCHING_RATE);
        } else if (request == Request.Simple.SKIP) {
            room.fastForward().start(session, FastForward.SKIPPING_RATE);
        } else if (request instanceof Request.ClaimHost claim) {
            room.host().claim(session, claim.key());
        } else if (request == Request.Simple.BEGIN) {
            room.starter().begin();
        } else if (request instanceof Request.SetSeats set) {
            setSeats(set, room);
        } else if (request instanceof Request.SetBots set) {
            setBots(set, room);
        } else if (request instanceof Request.SetMatch set) {
            room.match().setTarget(set.target());
        } else if (request instanceof Request.SetRules set) {
            room.setRules(set.rules());
        } else if (request instanceof Request.Kick kick) {
            room.kick(kick.name());
        } else {
            return Optional.empty();
        }
        return Optional.of(reply);
    }

    private static Reply ride(Request.Ride request, Session session, Room room) {
        Colour colour = room.admissions().ride(request, session);
        room.attendance().passHostOnIfVacant();
        return Reply.Okay.of(colour);
    }

    private static void setSeats(Request.SetSeats request, Room room) {
        room.change(room.settings().withSeats(request.seats()));
    }

    private void setBots(Request.SetBots request, Room room) {
        rooms.requireBotsFor(room, request.count());
        room.change(room.settings()
                .withBots(
                        request.count(),
                        Level.named(request.level())
                                .orElseThrow(() -> new RequestRefusedException(
                                        ReasonCode.BAD_LEVEL, "a level is easy, normal or hard"))));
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
