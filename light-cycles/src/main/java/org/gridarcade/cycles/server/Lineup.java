package org.gridarcade.cycles.server;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Grid;

/** Everyone in a room who rides or wants to, first come first served. Riders go to the back when their game ends. */
final class Lineup {
    private static final int MAX_ENTRANTS = 1000;

    private final Set<Entrant> entrants = new LinkedHashSet<>();
    private List<Seat> playing = List.of();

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

    /** Puts an entrant at the back, unless it has a place. */
    void add(Entrant entrant) {
        entrants.add(entrant);
    }

    void removeIf(Predicate<Entrant> goes) {
        entrants.removeIf(goes);
    }

    /** Takes out an entrant who did not ask for it, and tells a regular why. */
    void drop(Entrant entrant, Notice.Dropped.Reason reason) {
        if (entrants.remove(entrant) && entrant.is(Entrant.Kind.REGULAR)) {
            entrant.owner().tell(new Notice.Dropped(entrant.name(), reason));
        }
    }

    /** Everyone in the order in which they will ride, once the present game is over. */
    List<Entrant> order() {
        return Stream.concat(
                        all().filter(entrant -> !isPlaying(entrant)), regulars().filter(this::isPlaying))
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

    void gameStarted(List<Seat> seats) {
        playing = seats;
        all().filter(entrant -> !isPlaying(entrant)).forEach(entrant -> entrant.setClaimedSeat(false));
    }

    /** Its riders keep their places at the front. */
    void gameCalledOff() {
        playing = List.of();
    }

    /** Sends the game's regulars to the back, and returns them. Its walk-ins have had their game. */
    List<Entrant> gameEnded() {
        List<Entrant> riders = regulars().filter(this::isPlaying).toList();
        entrants.removeIf(this::isPlaying);
        entrants.addAll(riders);
        playing = List.of();
        return riders;
    }
}
