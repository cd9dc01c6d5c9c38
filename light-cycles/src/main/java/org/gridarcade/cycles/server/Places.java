package org.gridarcade.cycles.server;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.rules.Teams;

/** Works out what each entrant is promised: their place, and the most games that they must sit out. */
final class Places {
    private Places() {}

    /**
     * The place of each entrant's first turn, the front first. Someone who would be passed over now counts as present,
     * and a final that may come counts as a game, so that neither can break a promise.
     */
    static Map<Entrant, Place> of(Lineup lineup, Match match, RoomSettings settings) {
        Map<Entrant, Place> places = new LinkedHashMap<>();
        match.finalistsToCome()
                .forEach(entrant -> places.put(entrant, new Place(entrant.name(), OptionalInt.of(0), 0)));
        boolean finalMayBeNext = match.finalsBefore(lineup.openLeg()) > 0;
        int seats = Math.max(1, settings.seatsPerTeam());
        int[] turnsAhead = new int[Teams.MAX];
        int[] peopleAhead = new int[Teams.MAX];
        for (Turn turn : lineup.order()) {
            int ahead = turnsAhead[turn.team()]++ + seats * match.finalsBefore(turn.leg());
            if (!places.containsKey(turn.entrant())) {
                boolean isInNextGame = peopleAhead[turn.team()]++ < settings.seatsPerTeam() && !finalMayBeNext;
                int place = isInNextGame ? 0 : Math.max(1, ahead - settings.seatsPerTeam() + 1);
                int games = isInNextGame || settings.isIdle() ? 0 : Math.max(1, ahead / seats);
                places.put(turn.entrant(), new Place(turn.entrant().name(), OptionalInt.of(place), games));
            }
        }
        return places;
    }
}
