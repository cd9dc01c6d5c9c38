package org.gridarcade.cycles.server;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;

/**
 * The next game as it stands. Every room is seated from one of these.
 *
 * @param order everyone in the lineup, in the order in which they will ride
 * @param people those of them who have a seat in this game
 * @param bots how many bots ride too. They get only the seats that no person wants.
 * @param missing how many more riders the game needs
 */
record NextGame(List<Entrant> order, int seats, List<Entrant> people, int bots, int missing) {
    /**
     * Seats the front of the lineup.
     *
     * @param isHosted a hosted game needs two riders, one of them a person; any other needs every seat filled
     * @param isLastCall whether walk-ins who have not claimed their seat are passed over
     */
    static NextGame of(List<Entrant> order, RoomSettings settings, boolean isHosted, boolean isLastCall) {
        // Whoever was told OKAY keeps their seat, even if fewer have been asked for since.
        List<Entrant> takers = order.stream()
                .filter(entrant -> entrant.takesSeat() || !isLastCall)
                .toList();
        int seats = IntStream.range(0, Math.min(takers.size(), Grid.MAX_RIDERS))
                .filter(i ->
                        takers.get(i).is(Entrant.Kind.WALK_IN) && takers.get(i).takesSeat())
                .reduce(settings.seats(), (most, i) -> Math.max(most, i + 1));
        List<Entrant> people = takers.subList(0, Math.min(takers.size(), seats));
        int bots = Math.min(settings.bots(), seats - people.size());
        int needed = isHosted ? Protocol.MIN_SEATS : seats;
        boolean needsPerson = people.isEmpty() && (isHosted || settings.isIdle());
        return new NextGame(order, seats, people, bots, Math.max(needed - people.size() - bots, needsPerson ? 1 : 0));
    }

    /** Those in the lineup behind the game's people. */
    List<Entrant> waiting() {
        return order.stream().filter(entrant -> !people.contains(entrant)).toList();
    }

    boolean isFull() {
        return people.size() + bots == seats;
    }

    boolean hasSeatToSpare() {
        return people.size() < seats;
    }

    boolean hasRegular() {
        return people.stream().anyMatch(entrant -> entrant.is(Entrant.Kind.REGULAR));
    }

    boolean isAnyoneReady() {
        return people.stream().anyMatch(Entrant::isReady);
    }

    boolean isEveryoneReady() {
        return !people.isEmpty() && people.stream().allMatch(Entrant::isReady);
    }

    /** Where each entrant stands. */
    Map<Entrant, Place> places() {
        Map<Entrant, Place> places = new LinkedHashMap<>();
        for (Entrant entrant : order) {
            int ahead = people.contains(entrant) ? 0 : places.size();
            OptionalInt place = OptionalInt.of(Math.max(0, ahead - seats + 1));
            places.put(entrant, new Place(entrant.name(), place, seats == 0 ? 0 : ahead / seats));
        }
        return places;
    }
}
