package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;

/**
 * A server's rooms. They are spread over the slots of a frame, so that however many there are, few are due at once and
 * none has to wait long for its turn.
 */
final class RoomRegistry {
    static final int MAX_ROOMS = 256;
    static final int MAX_BOTS = 40;

    /** As many as fit a datagram. */
    private static final int MAX_LISTED = 40;

    /** Long enough for the only one there to reload their page, or to pass the link on. */
    private static final int EMPTY_FRAMES = 30 * Grid.FRAMES_PER_SECOND;

    private final BiFunction<RoomCode, Boolean, Venue> builder;
    private final Random secrets;
    private final Map<RoomCode, Venue> byCode = new LinkedHashMap<>();
    private final List<List<Venue>> slots =
            Stream.<List<Venue>>generate(ArrayList::new).limit(Server.SLOTS).toList();
    private final Venue main;

    RoomRegistry(BiFunction<RoomCode, Boolean, Venue> builder, Random secrets) {
        this.builder = builder;
        this.secrets = secrets;
        main = builder.apply(RoomCode.MAIN, false);
        byCode.put(RoomCode.MAIN, main);
        slots.get(0).add(main);
    }

    Venue main() {
        return main;
    }

    Venue find(RoomCode code) {
        Venue venue = byCode.get(code);
        if (venue == null) {
            throw new RequestRefusedException(
                    ReasonCode.NO_SUCH_ROOM, "there is no room " + code + ": check the code, or create a new room");
        }
        return venue;
    }

    Venue create(int seats, boolean isPrivate) {
        if (byCode.size() > MAX_ROOMS) {
            close(byCode.values().stream()
                    .filter(venue -> venue != main && !venue.room().hasPeople())
                    // The newest, so that whoever creates room after room loses their own and nobody else's.
                    .reduce((older, newer) -> newer)
                    .orElseThrow(() -> new RequestRefusedException(
                            ReasonCode.TOO_MANY_ROOMS,
                            "the server has " + MAX_ROOMS + " rooms already: join one of them")));
        }
        RoomCode code = Stream.generate(() -> RoomCode.random(secrets))
                .filter(fresh -> !byCode.containsKey(fresh))
                .findFirst()
                .orElseThrow();
        Venue venue = builder.apply(code, isPrivate);
        venue.room().setPlayers(seats);
        byCode.put(code, venue);
        Collections.min(slots, Comparator.comparingInt(List::size)).add(venue);
        return venue;
    }

    void fillWithBots(Venue venue, Level level) {
        int wanted = venue.room().freeSeats();
        if (venue == main) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    "the main room's bots are for the operator to choose: create a room of your own");
        } else if (wanted == 0) {
            throw new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "no seat is free");
        } else if (byCode.values().stream().mapToInt(any -> any.bots().size()).sum() + wanted > MAX_BOTS) {
            throw new RequestRefusedException(
                    ReasonCode.TOO_MANY_BOTS, "the server runs at most " + MAX_BOTS + " bots at once: try again later");
        }
        venue.bots().fill(level);
    }

    /** The main room, then public ones: those with a free seat first, and the newer before the older. */
    List<RoomListing> listings() {
        List<RoomListing> all = new ArrayList<>();
        byCode.values().stream()
                .map(Venue::room)
                .filter(room -> !room.sign().isPrivate())
                .forEach(room -> all.add(0, room.listing()));
        all.sort(Comparator.comparing((RoomListing room) -> !room.code().equals(RoomCode.MAIN))
                .thenComparing(room -> !room.hasFreeSeat()));
        return all.subList(0, Math.min(all.size(), MAX_LISTED));
    }

    /** How many there are besides the main one. */
    int created() {
        return byCode.size() - 1;
    }

    void tick(int slot) {
        for (Venue venue : List.copyOf(slots.get(slot))) {
            venue.tick();
            if (venue != main && venue.emptyFrames() >= EMPTY_FRAMES) {
                close(venue);
            } else if (venue != main && venue.emptyFrames() == 1 && venue.bots().size() > 0) {
                venue.clear();
            }
        }
    }

    private void close(Venue venue) {
        venue.clear();
        byCode.remove(venue.room().sign().code());
        slots.forEach(slot -> slot.remove(venue));
    }
}
