package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Rider;

/**
 * The next game as it stands. Every room is seated from one of these.
 *
 * @param seats how many it has at most
 * @param heat the turns of the people who ride in it
 * @param botTeams the team of each bot that rides too. Bots get only the seats that no person wants.
 * @param missing how many more riders the game needs
 */
record NextGame(RoomSettings settings, int seats, List<Turn> heat, List<Integer> botTeams, int missing, Kind kind) {
    /** How the game comes by its riders. */
    enum Kind {
        HEAT,
        /** Bots fill it, which half of its people or more have voted for. */
        VOTED_BY_SOME,
        VOTED_BY_ALL,
        /** It settles a shared lead. */
        FINAL
    }

    /**
     * Seats the front of the lineup: as many of each team, with bots to make the teams even.
     *
     * @param turns those of the entrants who could ride now
     * @param seatsEach the seats of one team, or all of them with no teams
     * @param isHosted a hosted game needs two riders, one of them a person; any other needs every seat filled
     */
    static NextGame of(List<Turn> turns, int seatsEach, RoomSettings settings, boolean isHosted, Kind kind) {
        int teams = Math.max(1, settings.teams());
        int[] people = new int[teams];
        List<Turn> heat = new ArrayList<>();
        for (Iterator<Turn> next = turns.iterator(); next.hasNext() && heat.size() < teams * seatsEach; ) {
            Turn turn = next.next();
            if (people[turn.team()] < seatsEach
                    && heat.stream().noneMatch(other -> other.entrant().equals(turn.entrant()))) {
                people[turn.team()]++;
                heat.add(turn);
            }
        }
        int riders = Math.min(teams * seatsEach, heat.size() + settings.bots());
        int ridersEach = IntStream.of(people).reduce((riders + teams - 1) / teams, Math::max);
        List<Integer> botTeams = new ArrayList<>();
        for (int team = 0; team < teams; team++) {
            botTeams.addAll(Collections.nCopies(ridersEach - people[team], team));
        }
        int needed = isHosted ? Protocol.MIN_SEATS : teams * seatsEach;
        boolean needsPerson = heat.isEmpty() && (isHosted || settings.isIdle());
        int missing = Math.max(needed - teams * ridersEach, needsPerson ? 1 : 0);
        return new NextGame(settings, teams * seatsEach, heat, botTeams, missing, kind);
    }

    static NextGame finalOf(List<Entrant> finalists, RoomSettings settings) {
        List<Turn> heat =
                finalists.stream().map(entrant -> new Turn(entrant, 0)).toList();
        return new NextGame(settings, heat.size(), heat, List.of(), 0, Kind.FINAL);
    }

    List<Entrant> people() {
        return heat.stream().map(Turn::entrant).toList();
    }

    boolean has(Entrant entrant) {
        return heat.stream().anyMatch(turn -> turn.entrant().equals(entrant));
    }

    int bots() {
        return botTeams.size();
    }

    /** The game's seats, with these for its bots. They ride in the leg of its first person. */
    List<Seat> seat(List<Entrant> bots, int openLeg) {
        List<Turn> turns = new ArrayList<>(heat);
        bots.forEach(bot ->
                turns.add(new Turn(bot, heat.isEmpty() ? openLeg : heat.get(0).leg())));
        List<Rider> riders =
                RiderColours.inGame(turns.stream().map(Turn::entrant).toList());
        List<Seat> seated = new ArrayList<>();
        for (Turn turn : turns) {
            int team = seated.size() < heat.size() ? turn.team() : botTeams.get(seated.size() - heat.size());
            OptionalInt inTeam = settings.teams() == 0 ? OptionalInt.empty() : OptionalInt.of(team);
            seated.add(new Seat(turn.entrant(), riders.get(seated.size()), inTeam, turn.leg()));
        }
        return seated;
    }

    boolean isFull() {
        return heat.size() + bots() == seats;
    }

    /** The seats that no person has. */
    int freeSeats() {
        return seats - heat.size();
    }

    boolean hasSeatToSpare() {
        return freeSeats() > 0;
    }

    boolean has(Entrant.Kind wanted) {
        return heat.stream().anyMatch(turn -> turn.entrant().is(wanted));
    }

    boolean isAnyoneReady() {
        return heat.stream().anyMatch(turn -> turn.entrant().isReady());
    }

    boolean isEveryoneReady() {
        return kind == Kind.VOTED_BY_ALL
                || (!heat.isEmpty()
                        && heat.stream().allMatch(turn -> turn.entrant().isReady()));
    }
}
