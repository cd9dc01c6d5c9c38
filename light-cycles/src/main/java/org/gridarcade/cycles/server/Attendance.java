package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Set;
import org.gridarcade.cycles.protocol.Name;

/** Who is in a room, and as what: in line, watching, hosting, or on a client without the feature {@code line}. */
final class Attendance {
    private final Room room;
    private final SeatLine line;

    Attendance(Room room, SeatLine line) {
        this.room = room;
        this.line = line;
    }

    /** Whether the next game would have seats for a session's riders, or for one if it has none yet. */
    boolean hasSeatToSpareFor(Session session) {
        return ridersBesides(session)
                        + Math.max(
                                1,
                                session.room().attendance().line.heldBy(session).size())
                <= room.players();
    }

    /** How many riders are in line here, seated or not, apart from a session's own. */
    int ridersBesides(Session session) {
        return line.tickets().size() - line.heldBy(session).size();
    }

    boolean isInLine(Name name) {
        return line.find(name).isPresent();
    }

    /** Whether a session has anything here to come back to. */
    boolean keepsPlaceFor(Session session) {
        return room.host().isHeldBy(session)
                || !room.seatsOf(session).isEmpty()
                || !line.heldBy(session).isEmpty();
    }

    /** How many people are connected here without a rider. */
    int watchers() {
        Set<Peer> watching = room.subscribers().people();
        for (Ticket ticket : line.tickets()) {
            if (ticket.owner() instanceof Session session) {
                session.peer().ifPresent(watching::remove);
            }
        }
        return watching.size();
    }

    /** Whether anyone is around who could only get a seat by {@code ADD USER}. */
    boolean hasClientsWithoutLine() {
        return room.assigner().window().wasPolledLately()
                || !line.matching(Ticket::isWalkIn).isEmpty()
                || room.subscribers().people().size()
                        > room.linePublisher().sessions().size();
    }

    /** Lets go of a session that is leaving the room, or gone. If it was the host, the role passes on. */
    void depart(Session session) {
        room.admissions().depart(session);
        room.host().release(session);
        passHostOnIfVacant();
    }

    /** The next host is the first in line, or while nobody is in line whoever has watched longest. */
    void passHostOnIfVacant() {
        HostRole host = room.host();
        if (!host.needsSuccessor()) {
            return;
        }
        List<Ticket> regulars = line.matching(Ticket::isRegular);
        if (!regulars.isEmpty()) {
            host.giveTo((Session) regulars.get(0).owner());
        } else if (host.holder().isEmpty()) {
            room.linePublisher().sessions().stream().findFirst().ifPresent(host::lendTo);
        }
    }
}
