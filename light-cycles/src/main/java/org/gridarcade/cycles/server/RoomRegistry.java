package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/**
 * A server's rooms, and the moves between them. They are spread over the slots of a frame, so that however many there
 * are, few are due at once and none has to wait long for its turn.
 */
final class RoomRegistry {
    /** As many listings as fit a datagram. */
    private static final int MAX_LISTED = 40;

    /** The seats of a room that {@code FIND} opens. */
    private static final int FOUND_ROOM_SEATS = 4;

    private final BiFunction<RoomCode, Quota, Room> newRoom;
    private final Random secrets;
    private final Limits limits;
    private final Map<RoomCode, Room> byCode = new LinkedHashMap<>();
    private final List<List<Room>> slots =
            Stream.<List<Room>>generate(ArrayList::new).limit(Server.SLOTS).toList();
    private final Set<Room> fastForwarding = new LinkedHashSet<>();
    private final Room main;
    private int matchTarget = Match.DEFAULT_TARGET;
    private long frames;
    private boolean wasNearLimit;

    RoomRegistry(BiFunction<RoomCode, Quota, Room> newRoom, Random secrets, Limits limits) {
        this.newRoom = newRoom;
        this.secrets = secrets;
        this.limits = limits;
        main = open(RoomCode.MAIN);
    }

    Room main() {
        return main;
    }

    /** The match that hosted rooms begin with. */
    int matchTarget() {
        return matchTarget;
    }

    void setMatchTarget(int points) {
        matchTarget = points;
    }

    /** The room that a player is in, or the main one if theirs has closed. */
    Room of(Player player) {
        return byCode.getOrDefault(player.room(), main);
    }

    Optional<Room> lookUp(RoomCode code) {
        return Optional.ofNullable(byCode.get(code));
    }

    Room named(RoomCode code) {
        return lookUp(code)
                .orElseThrow(() -> new RequestRefusedException(
                        ReasonCode.NO_SUCH_ROOM,
                        "there is no room " + code + ": check the code, or create a new room"));
    }

    /** Opens a room. It has a host and a match if its creator can be one. */
    Room create(int seats, boolean isPrivate, Player creator) {
        if (isAtRoomLimit()) {
            close(leastWantedRoom()
                    .orElseThrow(
                            () -> new RequestRefusedException(ReasonCode.TOO_MANY_ROOMS, limits.refuse(Limit.ROOMS))));
        }
        Room room = open(Stream.generate(() -> RoomCode.random(secrets))
                .filter(fresh -> !byCode.containsKey(fresh))
                .findFirst()
                .orElseThrow());
        room.configure(room.settings().withSeats(seats).withPrivacy(isPrivate));
        if (creator.usesLineup()) {
            room.parts().host().giveTo(creator);
            room.parts().match().setTarget(matchTarget);
        }
        return room;
    }

    private boolean isAtRoomLimit() {
        return created() >= limits.get(Limit.ROOMS);
    }

    /** An empty room to make way: the newest that was left by choice, or else the one that has been empty longest. */
    private Optional<Room> leastWantedRoom() {
        List<Room> empty = byCode.values().stream().filter(Room::isDeserted).toList();
        return empty.stream()
                .filter(room -> room.parts().players().wasLeftByChoice())
                .reduce((older, newer) -> newer)
                .or(() -> empty.stream()
                        .max(Comparator.comparingLong(
                                room -> room.parts().players().emptyFrames())));
    }

    /**
     * The room in which a player is soonest playing with people. It is public, has other people, and has a seat to
     * spare. Rooms with riders come before those with only watchers; then the player's own, those between games, and
     * the busiest. Failing that it is a new room, unless the player hosts one that is as good.
     */
    Room find(Player player) {
        Room own = of(player);
        int seatsWanted = Math.max(1, own.parts().lineup().of(player).size());
        Predicate<Room> suits = room -> !room.settings().isPrivate()
                && room.parts().players().refusal(player) == null
                && hasSpaceFor(player, room)
                && ridersBesides(player, room) + seatsWanted <= room.players();
        return byCode.values().stream()
                .filter(room -> peopleBesides(player, room) > 0 && suits.test(room))
                .max(Comparator.comparing((Room room) -> ridersBesides(player, room) > 0)
                        .thenComparing(own::equals)
                        .thenComparing(room -> room.state().phase() != Phase.PLAYING)
                        .thenComparingInt(room -> peopleBesides(player, room)))
                .or(() -> Optional.of(own).filter(room -> room.parts().host().belongsTo(player) && suits.test(room)))
                .orElseGet(() -> create(FOUND_ROOM_SEATS, false, player));
    }

    private static int ridersBesides(Player player, Room room) {
        return room.parts().lineup().size() - room.parts().lineup().of(player).size();
    }

    private static int peopleBesides(Player player, Room room) {
        Set<Player> present = room.parts().players().present();
        return present.size() - (present.contains(player) ? 1 : 0);
    }

    /** Moves a player to a room, if it will have them. */
    void move(Player player, Room room) {
        Permissions.throwIfAny(refusal(player, room));
        if (!hasSpaceFor(player, room)) {
            throw new RequestRefusedException(ReasonCode.TOO_MANY_WATCHERS, limits.refuse(Limit.WATCHERS));
        }
        admit(player, room);
    }

    /** Puts a player who has said {@code HELLO} where they were, or in the main room if they cannot go there. */
    void returnToLastRoom(Player player) {
        Room last = of(player);
        boolean isStillThere = last.parts().players().present().contains(player);
        admit(player, isStillThere || (refusal(player, last) == null && hasSpaceFor(player, last)) ? last : main);
    }

    /** Nobody is kept out of the main room, which is the way to all others. They are only kept from riding there. */
    private static @Nullable RequestRefusedException refusal(Player player, Room room) {
        return room.isMain() ? null : room.parts().players().refusal(player);
    }

    /** The host, and a rider who comes back to a seat, are always let in. */
    private boolean hasSpaceFor(Player player, Room room) {
        return room.isMain()
                || peopleBesides(player, room) < limits.get(Limit.WATCHERS)
                || room.parts().host().belongsTo(player)
                || !room.seatsOf(player).isEmpty();
    }

    private void admit(Player player, Room room) {
        if (!room.equals(of(player))) {
            of(player).depart(player);
        }
        if (room.isDeserted() && room.bots() > botsLeftFor(room)) {
            // Other rooms have taken its bots while it stood empty.
            limits.reportReached(Limit.BOTS);
            room.configure(room.settings().withBots(0, room.settings().level()).withTeams(0));
        }
        player.setRoom(room.code());
        room.enter(player);
    }

    private int botsLeftFor(Room room) {
        return botsLeftBeside(other -> !other.equals(room));
    }

    private int botsLeftBeside(Predicate<Room> counts) {
        int taken = byCode.values().stream()
                .filter(room -> counts.test(room) && !room.isDeserted())
                .mapToInt(Room::bots)
                .sum();
        return Math.max(0, limits.get(Limit.BOTS) - taken);
    }

    /** Near a limit, what a room can offer its players changes with what happens in the other rooms. */
    private void refreshOffers() {
        boolean isNearLimit = isAtRoomLimit() || botsLeftBeside(room -> true) < Grid.MAX_RIDERS;
        if (isNearLimit || wasNearLimit) {
            byCode.values().forEach(room -> room.parts().feed().noteChange());
        }
        wasNearLimit = isNearLimit;
    }

    /** The main room, then public ones with people: those with a free seat first, and the newer before the older. */
    List<RoomListing> listings() {
        List<RoomListing> all = new ArrayList<>();
        byCode.values().stream()
                .filter(room -> !room.settings().isPrivate() && !room.isDeserted())
                .filter(room -> room.isMain() || !room.parts().players().isLocked())
                .forEach(room -> all.add(0, room.listing()));
        all.sort(Comparator.comparing((RoomListing room) -> !room.code().equals(RoomCode.MAIN))
                .thenComparing(room -> !room.hasFreeSeat())
                .thenComparing(room -> !room.hasSpace()));
        return all.subList(0, Math.min(all.size(), MAX_LISTED));
    }

    /** The absent and barred players whom any room remembers. */
    Set<Player> rememberedPlayers() {
        return byCode.values().stream()
                .flatMap(room -> room.parts().players().remembered())
                .collect(Collectors.toSet());
    }

    List<Round> games() {
        return byCode.values().stream().flatMap(room -> room.game().stream()).toList();
    }

    /** How many rooms there are besides the main one. */
    int created() {
        return byCode.size() - 1;
    }

    void tick(int slot) {
        if (slot == 0 && ++frames % Grid.FRAMES_PER_SECOND == 0) {
            refreshOffers();
        }
        for (Room room : List.copyOf(slots.get(slot))) {
            room.tick();
            if (room.isFastForwarding()) {
                fastForwarding.add(room);
            }
            if (room.isDeserted() && room.parts().players().emptyFrames() >= Players.MEMORY_FRAMES) {
                close(room);
            }
        }
    }

    void playAhead(Runnable whenBotsAreReady) {
        fastForwarding.removeIf(room -> !room.isFastForwarding());
        fastForwarding.forEach(room -> room.playAhead(whenBotsAreReady));
    }

    private Room open(RoomCode code) {
        Room room = newRoom.apply(code, new RoomQuota(code));
        byCode.put(code, room);
        Collections.min(slots, Comparator.comparingInt(List::size)).add(room);
        return room;
    }

    private void close(Room room) {
        room.reset();
        byCode.remove(room.code());
        slots.forEach(slot -> slot.remove(room));
    }

    private final class RoomQuota implements Quota {
        private final RoomCode code;

        RoomQuota(RoomCode code) {
            this.code = code;
        }

        @Override
        public boolean allowsBots(int count) {
            Room room = named(code);
            boolean isAllowed = count <= room.bots() || count <= botsLeftFor(room);
            if (!isAllowed && room.parts().lineup().size() > 0) {
                limits.reportReached(Limit.BOTS);
            }
            return isAllowed;
        }

        @Override
        public void requireBots(int count) {
            if (!allowsBots(count)) {
                throw new RequestRefusedException(ReasonCode.TOO_MANY_BOTS, limits.refuse(Limit.BOTS));
            }
        }

        @Override
        public boolean allowsNewRoom() {
            return !isAtRoomLimit() || leastWantedRoom().isPresent();
        }
    }
}
