package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Grid;

/**
 * Everyone in a room who rides or wants to, and their turns. Turns are only ever added at the back, so a promised place
 * never gets worse. During a match a whole leg's turns are added at once, so that its heats can be mixed.
 */
final class Lineup {
    private static final int MAX_ENTRANTS = 1000;

    private final Set<Entrant> entrants = new LinkedHashSet<>();
    private final List<Turn> turns = new ArrayList<>();
    private final HeatHistory history;
    private List<Seat> playing = List.of();
    private boolean playingUsedTurns;

    /** The first leg that has rides to come, and the same when the present game started. Legs are counted for ever. */
    private int openLeg = 1;

    private int legAtStart = 1;

    Lineup(Random draws) {
        history = new HeatHistory(draws);
    }

    boolean contains(Entrant entrant) {
        return entrants.contains(entrant);
    }

    int size() {
        return entrants.size();
    }

    Stream<Entrant> all() {
        return entrants.stream();
    }

    Stream<Entrant> regulars() {
        return all().filter(entrant -> entrant.is(Entrant.Kind.REGULAR));
    }

    boolean hasRegulars() {
        return regulars().findAny().isPresent();
    }

    List<Entrant> of(Player player) {
        return all().filter(entrant -> entrant.owner().equals(player)).toList();
    }

    /** Whether a player who has this many entrants may add one. Nobody gets more places than a game has seats. */
    boolean hasSpaceForOneMore(int own) {
        return size() < MAX_ENTRANTS && own < Grid.MAX_RIDERS;
    }

    /** Puts an entrant at the back, unless it has a place. It joins the leg of those ahead, and rides none twice. */
    void add(Entrant entrant) {
        if (entrants.add(entrant) && !isPlaying(entrant)) {
            sendToBack(entrant);
        }
    }

    private void sendToBack(Entrant entrant) {
        turns.add(new Turn(entrant, Math.max(lastLegOf(entrant.team().orElse(0)), entrant.lastLegRidden() + 1)));
    }

    private int lastLegOf(int team) {
        return turns.stream()
                .filter(turn -> turn.team() == team)
                .mapToInt(Turn::leg)
                .reduce(openLeg, Math::max);
    }

    void removeIf(Predicate<Entrant> goes) {
        if (entrants.removeIf(goes)) {
            turns.removeIf(turn -> !contains(turn.entrant()));
        }
    }

    /** Takes out an entrant who did not ask for it, and tells a regular why. */
    void drop(Entrant entrant, Notice.Dropped.Reason reason) {
        if (contains(entrant) && entrant.is(Entrant.Kind.REGULAR)) {
            entrant.owner().tell(new Notice.Dropped(entrant.name(), reason));
        }
        removeIf(entrant::equals);
    }

    /** The turns to come, with one at the back for each regular of the present game who has none yet. */
    List<Turn> order() {
        List<Turn> order = new ArrayList<>(turns);
        regularsWithoutTurn()
                .forEach(entrant ->
                        order.add(new Turn(entrant, lastLegOf(entrant.team().orElse(0)) + 1)));
        return order;
    }

    private List<Entrant> regularsWithoutTurn() {
        return ridersWithoutTurn().stream()
                .filter(entrant -> entrant.is(Entrant.Kind.REGULAR))
                .toList();
    }

    private List<Entrant> ridersWithoutTurn() {
        return playing.stream()
                .map(Seat::entrant)
                .filter(this::contains)
                .filter(entrant ->
                        turns.stream().noneMatch(turn -> turn.entrant().equals(entrant)))
                .toList();
    }

    /** The seats of the game that counts down or is being played, bots and leavers included. */
    List<Seat> playing() {
        return playing;
    }

    boolean isPlaying(Entrant entrant) {
        for (Seat seat : playing) {
            if (seat.entrant().equals(entrant)) {
                return true;
            }
        }
        return false;
    }

    int openLeg() {
        return openLeg;
    }

    int legAtStart() {
        return legAtStart;
    }

    /** Begins the first leg of a match, in which everyone has one turn: the first that they had. */
    void startOver() {
        openLeg = 1 + turns.stream().mapToInt(Turn::leg).reduce(openLeg, Math::max);
        turns.replaceAll(turn -> new Turn(turn.entrant(), openLeg));
        dropRepeatedTurns();
    }

    private void dropRepeatedTurns() {
        Set<Turn> seen = new HashSet<>();
        turns.removeIf(turn -> !seen.add(turn));
    }

    /**
     * Uses up a heat's turns. A leg closes with its last heat, and does not wait for those who have been passed over:
     * they stay at the front, for the next leg.
     */
    void heatStarted(List<Seat> seats, Predicate<Entrant> isAvailable) {
        finalStarted(seats);
        playingUsedTurns = true;
        seats.forEach(seat -> turns.remove(new Turn(seat.entrant(), seat.leg())));
        int lastLeg = seats.stream().mapToInt(Seat::leg).max().orElseThrow();
        while (openLeg <= lastLeg
                && turns.stream().noneMatch(turn -> turn.leg() <= openLeg && isAvailable.test(turn.entrant()))) {
            openLeg++;
        }
        turns.replaceAll(turn -> turn.leg() < openLeg ? new Turn(turn.entrant(), openLeg) : turn);
        dropRepeatedTurns();
    }

    /** A final takes nobody's turn. */
    void finalStarted(List<Seat> seats) {
        playing = seats;
        playingUsedTurns = false;
        legAtStart = openLeg;
        all().filter(entrant -> !isPlaying(entrant)).forEach(entrant -> entrant.setClaimedSeat(false));
    }

    /** Its riders have their turns back, at the front. */
    void gameCalledOff() {
        if (playingUsedTurns && !playing.isEmpty()) {
            turns.addAll(
                    0,
                    playing.stream()
                            .filter(seat -> contains(seat.entrant()))
                            .map(seat -> new Turn(seat.entrant(), seat.leg()))
                            .toList());
            openLeg = legAtStart;
        }
        // A finalist who has left the line and joined it again has none to come back to.
        regularsWithoutTurn().forEach(this::sendToBack);
        playing = List.of();
    }

    /**
     * Gives a finished game's riders their next turns. Walk-ins have had their game, unless a match needs several
     * heats. Then they get a turn to claim, since a leg could be planned before they ask again.
     *
     * @param heatSize during a match, a team's seats in a heat; otherwise 0, and the riders just go to the back
     * @return the leg that has been planned as a whole and needs several heats, if any
     */
    OptionalInt gameEnded(int heatSize) {
        if (playingUsedTurns) {
            playing.forEach(seat -> seat.entrant().setLastLegRidden(seat.leg()));
            history.add(Seat.entrants(playing));
        }
        List<Entrant> walkIns = all().filter(entrant -> entrant.is(Entrant.Kind.WALK_IN) && isPlaying(entrant))
                .toList();
        walkIns.forEach(entrant -> entrant.setClaimedSeat(false));
        List<Entrant> done = walkIns.stream()
                .filter(entrant -> heatSize == 0 || !hasRegulars() || teamSize(entrant) <= heatSize)
                .toList();
        removeIf(done::contains);
        OptionalInt planned = OptionalInt.empty();
        for (Entrant rider : ridersWithoutTurn()) {
            if (heatSize == 0) {
                sendToBack(rider);
            } else if (ridersWithoutTurn().contains(rider) && planLeg(rider, heatSize)) {
                planned = OptionalInt.of(lastLegOf(rider.team().orElse(0)));
            }
        }
        playing = List.of();
        return planned;
    }

    private long teamSize(Entrant member) {
        return all().filter(entrant -> entrant.team().equals(member.team())).count();
    }

    /** Gives a turn in a rider's next leg to all of its team who have none. True if that was a whole crowd. */
    private boolean planLeg(Entrant rider, int heatSize) {
        int team = rider.team().orElse(0);
        int leg = Math.max(lastLegOf(team), rider.lastLegRidden() + 1);
        List<Turn> ahead = turns.stream().filter(turn -> turn.team() == team).toList();
        Set<Entrant> served = ahead.stream()
                .filter(turn -> turn.leg() >= leg)
                .map(Turn::entrant)
                .collect(Collectors.toSet());
        List<Entrant> due = Stream.concat(ahead.stream().map(Turn::entrant), ridersWithoutTurn().stream())
                .filter(entrant -> entrant.team().orElse(0) == team)
                .filter(entrant -> entrant.lastLegRidden() < leg && !served.contains(entrant))
                .distinct()
                .toList();
        boolean isCrowd = due.size() > heatSize;
        (isCrowd ? history.mix(due, ahead.stream().map(Turn::entrant).toList(), heatSize) : due)
                .forEach(entrant -> turns.add(new Turn(entrant, leg)));
        return isCrowd && served.isEmpty();
    }
}
