package org.gridarcade.cycles.server;

import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Place;

/**
 * The next game as it stands.
 *
 * @param queue everyone in line, in the order in which they will ride
 * @param minRiders how many the game needs, bots included
 */
record UpcomingGame(List<Ticket> queue, RoomSettings settings, int minRiders) {
    /** Those who have a seat in the game. */
    List<Ticket> people() {
        return queue.subList(0, Math.min(queue.size(), settings.seats()));
    }

    /** Those in line behind them. */
    List<Ticket> waiting() {
        return queue.subList(people().size(), queue.size());
    }

    /** Bots get only the seats that no person wants. */
    int bots() {
        return Math.min(settings.bots(), settings.seats() - people().size());
    }

    int riders() {
        return people().size() + bots();
    }

    /** How many more riders the game needs. Bots do not start one by themselves. */
    int missing() {
        return Math.max(minRiders - riders(), people().isEmpty() ? 1 : 0);
    }

    boolean isFull() {
        return riders() == settings.seats();
    }

    boolean isAnyoneReady() {
        return people().stream().anyMatch(Ticket::isReady);
    }

    boolean isEveryoneReady() {
        return !people().isEmpty() && people().stream().allMatch(Ticket::isReady);
    }

    /** Where someone stands who has no seat in the present game. */
    Place placeOf(Ticket ticket) {
        int ahead = queue.indexOf(ticket);
        int seats = settings.seats();
        return new Place(ticket.name(), OptionalInt.of(Math.max(0, ahead - seats + 1)), seats == 0 ? 0 : ahead / seats);
    }
}
