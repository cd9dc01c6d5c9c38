package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Grid;

/** Everyone in a room who rides or wants to, first come first served. Riders go to the back when their game ends. */
final class SeatLine {
    private static final int MAX_TICKETS = 1000;

    private final List<Ticket> tickets = new ArrayList<>();
    private final ChangeFlag changes;

    SeatLine(ChangeFlag changes) {
        this.changes = changes;
    }

    /** The front of the line first. */
    List<Ticket> tickets() {
        return List.copyOf(tickets);
    }

    List<Ticket> matching(Predicate<Ticket> wanted) {
        return tickets.stream().filter(wanted).toList();
    }

    List<Ticket> heldBy(Owner owner) {
        return matching(ticket -> ticket.owner().equals(owner));
    }

    Optional<Ticket> find(Name name) {
        return tickets.stream().filter(ticket -> ticket.name().equals(name)).findFirst();
    }

    boolean hasRegulars() {
        return tickets.stream().anyMatch(Ticket::isRegular);
    }

    /** One owner gets no more places than a game has seats. */
    boolean hasSpaceFor(Owner owner) {
        return tickets.size() < MAX_TICKETS && heldBy(owner).size() < Grid.MAX_RIDERS;
    }

    /** Puts a ticket in the place that its name has, or else at the back. */
    void put(Ticket ticket) {
        find(ticket.name())
                .ifPresentOrElse(earlier -> tickets.set(tickets.indexOf(earlier), ticket), () -> tickets.add(ticket));
        changes.raise();
    }

    void setReady(List<Ticket> which, boolean ready) {
        which.forEach(ticket -> ticket.setReady(ready));
        changes.raise();
    }

    void removeIf(Predicate<Ticket> gone) {
        if (tickets.removeIf(gone)) {
            changes.raise();
        }
    }

    /** Takes someone out who did not ask for it, and tells a regular why. */
    void drop(Ticket ticket, Notice.Dropped.Reason reason) {
        removeIf(ticket::equals);
        if (ticket.isRegular() && ticket.owner() instanceof Session session) {
            session.noteDropped(new Notice.Dropped(ticket.name(), reason));
        }
    }

    /** Sends a finished game's regulars to the back, in their order. Its walk-ins have had their game. */
    void rotate(List<Ticket> riders) {
        removeIf(riders::contains);
        riders.stream().filter(Ticket::isRegular).forEach(tickets::add);
    }
}
