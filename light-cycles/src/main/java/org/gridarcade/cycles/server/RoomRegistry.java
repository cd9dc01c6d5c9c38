package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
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

    /** As many listings as fit a datagram. */
    private static final int MAX_LISTED = 40;

    /** An empty room is kept long enough for its only player to reload their page, or to pass the link on. */
    private static final int MAX_EMPTY_FRAMES = 30 * Grid.FRAMES_PER_SECOND;

    private final RoomFactory factory;
    private final Random secrets;
    private final Map<RoomCode, Room> byCode = new LinkedHashMap<>();
    private final List<List<Room>> slots =
            Stream.<List<Room>>generate(ArrayList::new).limit(Server.SLOTS).toList();
    private final Room main;

    RoomRegistry(RoomFactory factory, Random secrets) {
        this.factory = factory;
        this.secrets = secrets;
        main = factory.create(RoomCode.MAIN, false);
        byCode.put(RoomCode.MAIN, main);
        slots.get(0).add(main);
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
        if (byCode.size() > MAX_ROOMS) {
            close(byCode.values().stream()
                    .filter(room -> !room.isMain() && !room.hasPeople())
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
        Room room = factory.create(code, isPrivate);
        room.setPlayers(seats);
        byCode.put(code, room);
        Collections.min(slots, Comparator.comparingInt(List::size)).add(room);
        return room;
    }

    void fillWithBots(Room room, Level level) {
        int wanted = room.freeSeats();
        if (room.isMain()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    "the main room's bots are for the operator to choose: create a room of your own");
        } else if (wanted == 0) {
            throw new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "no seat is free");
        } else if (byCode.values().stream().mapToInt(any -> any.bots().size()).sum() + wanted > MAX_BOTS) {
            throw new RequestRefusedException(
                    ReasonCode.TOO_MANY_BOTS, "the server runs at most " + MAX_BOTS + " bots at once: try again later");
        }
        room.bots().fill(level);
    }

    /** The main room, then public ones: those with a free seat first, and the newer before the older. */
    List<RoomListing> listings() {
        List<RoomListing> all = new ArrayList<>();
        byCode.values().stream()
                .filter(room -> !room.settings().isPrivate())
                .forEach(room -> all.add(0, room.listing()));
        all.sort(Comparator.comparing((RoomListing room) -> !room.code().equals(RoomCode.MAIN))
                .thenComparing(room -> !room.hasFreeSeat()));
        return all.subList(0, Math.min(all.size(), MAX_LISTED));
    }

    /** How many rooms there are besides the main one. */
    int created() {
        return byCode.size() - 1;
    }

    void tick(int slot) {
        for (Room room : List.copyOf(slots.get(slot))) {
            room.tick();
            if (!room.isMain() && room.emptyFrames() >= MAX_EMPTY_FRAMES) {
                close(room);
            } else if (!room.isMain() && room.emptyFrames() == 1 && room.bots().size() > 0) {
                room.reset();
            }
        }
    }

    private void close(Room room) {
        room.reset();
        byCode.remove(room.code());
        slots.forEach(slot -> slot.remove(room));
    }
}
