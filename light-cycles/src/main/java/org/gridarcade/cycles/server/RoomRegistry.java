package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;

/**
 * A server's rooms. They are spread over the slots of a frame, so that however many there are, few are due at once and
 * none has to wait long for its turn.
 */
final class RoomRegistry {
    /** As many listings as fit a datagram. */
    private static final int MAX_LISTED = 40;

    /** An empty room is kept for ten minutes, so that its creator can leave the page to pass the link on. */
    private static final int MAX_EMPTY_FRAMES = 10 * 60 * Grid.FRAMES_PER_SECOND;

    private final RoomFactory factory;
    private final Random secrets;
    private final Limits limits;
    private final Map<RoomCode, Room> byCode = new LinkedHashMap<>();
    private final Map<Room, Occupancy> occupancies = new HashMap<>();
    private final List<List<Room>> slots =
            Stream.<List<Room>>generate(ArrayList::new).limit(Server.SLOTS).toList();
    private final Room main;

    RoomRegistry(RoomFactory factory, Random secrets, Limits limits) {
        this.factory = factory;
        this.secrets = secrets;
        this.limits = limits;
        main = register(factory.create(RoomCode.MAIN, false));
    }

    Room main() {
        return main;
    }

    Room find(RoomCode code) {
        Room room = byCode.get(code);
        if (room == null) {
            throw new RequestRefusedException(
                    ReasonCode.NO_SUCH_ROOM, "there is no room " + code + ": check the code, or create a new room");
        }
        return room;
    }

    Room create(int seats, boolean isPrivate) {
        if (created() >= limits.get(Limit.ROOMS)) {
            close(leastWantedRoom()
                    .orElseThrow(
                            () -> new RequestRefusedException(ReasonCode.TOO_MANY_ROOMS, limits.refuse(Limit.ROOMS))));
        }
        RoomCode code = Stream.generate(() -> RoomCode.random(secrets))
                .filter(fresh -> !byCode.containsKey(fresh))
                .findFirst()
                .orElseThrow();
        Room room = factory.create(code, isPrivate);
        room.setPlayers(seats);
        return register(room);
    }

    /** An empty room to make way: the newest that was left by choice, or else the one that has been empty longest. */
    private Optional<Room> leastWantedRoom() {
        List<Room> empty = byCode.values().stream().filter(this::isDeserted).toList();
        return empty.stream()
                .filter(room -> occupancy(room).wasLeftByChoice())
                .reduce((older, newer) -> newer)
                .or(() -> empty.stream()
                        .max(Comparator.comparingInt(room -> occupancy(room).emptyFrames())));
    }

    /**
     * The room in which a session is soonest playing with people. It is public, has other people, and has a seat to
     * spare. Rooms with riders come before those with only watchers; then the session's own, those between games, and
     * the busiest.
     */
    Optional<Room> findWithPeople(Session session, Predicate<Room> hasSeatToSpare) {
        return byCode.values().stream()
                .filter(room -> !room.settings().isPrivate() && othersIn(room, session) > 0)
                .filter(room -> hasSpaceFor(session, room) && hasSeatToSpare.test(room))
                .max(Comparator.comparing((Room room) -> room.attendance().ridersBesides(session) > 0)
                        .thenComparing(room -> room == session.room())
                        .thenComparing(room -> room.state().phase() != Phase.PLAYING)
                        .thenComparingInt(room -> othersIn(room, session)));
    }

    private int othersIn(Room room, Session session) {
        return occupancy(room).size() - (room == session.room() ? 1 : 0);
    }

    /** Moves a session to a room, unless that has all the watchers it may have. */
    void move(Session session, Room room) {
        if (!hasSpaceFor(session, room)) {
            throw new RequestRefusedException(ReasonCode.TOO_MANY_WATCHERS, limits.refuse(Limit.WATCHERS));
        }
        release(session);
        if (isDeserted(room) && room.bots().size() > botsLeftFor(room)) {
            // Other rooms have taken its bots while it stood empty.
            limits.reportReached(Limit.BOTS);
            room.change(room.settings().withBots(0, room.settings().level()));
        }
        session.moveTo(room);
        occupancy(room).add(session);
    }

    /** A rider who comes back to a seat is always let in. */
    private boolean hasSpaceFor(Session session, Room room) {
        return room.isMain()
                || room == session.room()
                || session.isServerBot()
                || !room.seatsOf(session).isEmpty()
                || occupancy(room).size() < limits.get(Limit.WATCHERS);
    }

    /** Counts a session that has said {@code HELLO} as present. If its room has closed, it goes to the main one. */
    void admit(Session session) {
        if (!occupancies.containsKey(session.room())) {
            session.moveTo(main);
        }
        occupancy(session.room()).add(session);
    }

    /** Stops a session from keeping its room open. */
    void release(Session session) {
        Optional.ofNullable(occupancies.get(session.room())).ifPresent(occupancy -> occupancy.remove(session));
    }

    void fillWithBots(Room room, Level level) {
        int wanted = room.freeSeats();
        if (room.isMain()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    "the main room's bots are for the operator to choose: create a room of your own");
        } else if (wanted == 0) {
            throw new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "no seat is free");
        }
        requireBotsFor(room, room.bots().size() + wanted);
        room.bots().fill(level);
    }

    /** Refuses if a room cannot have this many bots in all, beside those of the other rooms. */
    void requireBotsFor(Room room, int bots) {
        if (bots > room.bots().size() && bots > botsLeftFor(room)) {
            throw new RequestRefusedException(ReasonCode.TOO_MANY_BOTS, limits.refuse(Limit.BOTS));
        }
    }

    private int botsLeftFor(Room room) {
        int elsewhere = byCode.values().stream()
                .filter(other -> other != room && !isDeserted(other))
                .mapToInt(other -> other.bots().size())
                .sum();
        return Math.max(0, limits.get(Limit.BOTS) - elsewhere);
    }

    /** The main room, then public ones with people: those with a free seat first, and the newer before the older. */
    List<RoomListing> listings() {
        List<RoomListing> all = new ArrayList<>();
        byCode.values().stream()
                .filter(room -> !room.settings().isPrivate() && !isDeserted(room))
                .forEach(room -> all.add(0, room.listing()));
        all.sort(Comparator.comparing((RoomListing room) -> !room.code().equals(RoomCode.MAIN))
                .thenComparing(room -> !room.hasFreeSeat())
                .thenComparing(room -> !room.hasSpace()));
        return all.subList(0, Math.min(all.size(), MAX_LISTED));
    }

    /** How many rooms there are besides the main one. */
    int created() {
        return byCode.size() - 1;
    }

    /** A deserted room ends its game and frees its bots. Then it stands still until someone comes, or it closes. */
    void tick(int slot) {
        for (Room room : List.copyOf(slots.get(slot))) {
            if (!isDeserted(room)) {
                room.tick();
            } else if (occupancy(room).countEmptyFrame() == 1) {
                room.reset();
            } else if (occupancy(room).emptyFrames() >= MAX_EMPTY_FRAMES) {
                close(room);
            }
        }
    }

    void playAhead(Runnable whenBotsAreReady) {
        byCode.values().forEach(room -> room.fastForward().playAhead(whenBotsAreReady));
    }

    /** The main room never is, since its classic clients play without a session. */
    private boolean isDeserted(Room room) {
        return !room.isMain() && occupancy(room).isEmpty();
    }

    private Occupancy occupancy(Room room) {
        return Objects.requireNonNull(occupancies.get(room));
    }

    private Room register(Room room) {
        byCode.put(room.code(), room);
        occupancies.put(room, new Occupancy());
        Collections.min(slots, Comparator.comparingInt(List::size)).add(room);
        return room;
    }

    private void close(Room room) {
        room.reset();
        occupancies.remove(room);
        byCode.remove(room.code());
        slots.forEach(slot -> slot.remove(room));
    }
}
