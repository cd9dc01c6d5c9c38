package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/** Who is in a room, who was here lately, and who is barred. Only players with a secret are counted. */
final class Players {
    /** How long an absent player, or an empty room, is remembered: time to leave the page and pass a link on. */
    static final int MEMORY_FRAMES = 10 * 60 * Grid.FRAMES_PER_SECOND;

    /** The most absent players that a room remembers, besides those with points, and the most that it bars. */
    static final int MAX_REMEMBERED = 300;

    /** For how long a classic client counts as present after it has asked for the game's state. */
    private static final int POLL_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    private record Bar(Name name, boolean isByStandIn) {}

    /** The longest present first. A player stays here for a moment after losing their connection. */
    private final Set<Player> present = new LinkedHashSet<>();

    private final Map<Player, Long> absentSince = new LinkedHashMap<>();
    private final Map<Player, Bar> barred = new LinkedHashMap<>();

    /** While the room is locked, those who were in it. */
    private @Nullable Set<Player> admitted;

    private List<Player> unresponsive = List.of();
    private long frame;
    private long lastPoll = -POLL_FRAMES;
    private long lastDeparture;
    private boolean wasLeftByChoice;

    void tick() {
        frame++;
    }

    boolean isWholeSecond() {
        return frame % Grid.FRAMES_PER_SECOND == 0;
    }

    void enter(Player player) {
        present.add(player);
        absentSince.remove(player);
    }

    void depart(Player player, boolean isRemembered) {
        if (present.remove(player)) {
            lastDeparture = frame;
            wasLeftByChoice = player.peer().isPresent();
            if (isRemembered) {
                absentSince.put(player, frame);
            }
        }
    }

    /**
     * Forgets whoever has been absent too long, unless they have points. The host never goes just to make space.
     *
     * @return whether anyone was forgotten
     */
    boolean forgetAbsent(Predicate<Player> hasPoints, Predicate<Player> isHost) {
        return absentSince.entrySet().removeIf(entry -> {
            boolean makesSpace = absentSince.size() > MAX_REMEMBERED && !isHost.test(entry.getKey());
            return (makesSpace || frame - entry.getValue() > MEMORY_FRAMES) && !hasPoints.test(entry.getKey());
        });
    }

    Set<Player> present() {
        return Collections.unmodifiableSet(present);
    }

    /** Those who are present and have a connection. A plain loop, since every send asks. */
    List<Player> connected() {
        List<Player> connected = new ArrayList<>(present.size());
        for (Player player : present) {
            if (player.peer().isPresent()) {
                connected.add(player);
            }
        }
        return connected;
    }

    boolean isPresentOrRemembered(Player player) {
        return present.contains(player) || absentSince.containsKey(player);
    }

    /** Those whose secrets the server has to keep for this room's sake. */
    Stream<Player> remembered() {
        return Stream.of(absentSince.keySet(), barred.keySet(), Objects.requireNonNullElse(admitted, Set.<Player>of()))
                .flatMap(Set::stream);
    }

    /** For how long the room has been empty, if it is. */
    long emptyFrames() {
        return frame - lastDeparture;
    }

    /** Whether the last to leave went to another room. One who lost their connection is likelier to come back. */
    boolean wasLeftByChoice() {
        return wasLeftByChoice;
    }

    void bar(Player player, Name name, boolean isByStandIn) {
        barred.putIfAbsent(player, new Bar(name, isByStandIn));
        barred.keySet().removeIf(earliest -> barred.size() > MAX_REMEMBERED);
    }

    /** Lets back the player who was last barred under a name. A stand-in cannot undo the host's kick. */
    void allow(Name name, boolean isByStandIn) {
        Map.Entry<Player, Bar> latest = barred.entrySet().stream()
                .filter(entry -> entry.getValue().name().equals(name))
                .reduce((earlier, later) -> later)
                .orElseThrow(() ->
                        new RequestRefusedException(ReasonCode.NO_SUCH_RIDER, "nobody called " + name + " is barred"));
        if (isByStandIn && !latest.getValue().isByStandIn()) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "a stand-in cannot undo the host's kick");
        }
        barred.remove(latest.getKey());
    }

    boolean isBarred(Player player) {
        return barred.containsKey(player);
    }

    /** The names under which players were barred whom a host or a stand-in may let back, the latest first. */
    List<Name> barredNames(boolean isForStandIn) {
        List<Name> names = new ArrayList<>();
        barred.values().stream()
                .filter(bar -> bar.isByStandIn() || !isForStandIn)
                .forEach(bar -> names.add(0, bar.name()));
        return names;
    }

    /** Locking keeps out all but those who are present or remembered, and the owners of these riders. */
    void setLocked(boolean isLocked, Stream<Player> riding) {
        if (isLocked != isLocked()) {
            admitted = isLocked
                    ? Stream.concat(Stream.concat(present.stream(), remembered()), riding.map(Players::asAdmitted))
                            .collect(Collectors.toSet())
                    : null;
        }
    }

    /** A classic client that connects anew for each game is known only by its address. */
    private static Player asAdmitted(Player player) {
        return player.hasSecret() ? player : player.atSameAddress();
    }

    boolean isLocked() {
        return admitted != null;
    }

    /** Why a player may not come in or ride; null if they may. */
    @Nullable
    RequestRefusedException refusal(Player player) {
        if (isBarred(player)) {
            return new RequestRefusedException(
                    ReasonCode.BARRED, "you were kicked out of this room: its host can let you back");
        }
        return admitted == null || admitted.contains(asAdmitted(player))
                ? null
                : new RequestRefusedException(ReasonCode.LOCKED, "this room is locked: ask its host to unlock it");
    }

    /** Whether any connection has frozen or thawed since this was last asked. */
    boolean hasResponsivenessChanged() {
        List<Player> before = unresponsive;
        unresponsive = present.stream().filter(player -> !player.isResponsive()).toList();
        return !unresponsive.equals(before);
    }

    /** Notes a {@code GAME STATE} from a classic client. */
    void notePoll() {
        lastPoll = frame;
    }

    /** Whether anyone is around who could only get a seat by {@code ADD USER}. */
    boolean mayWalkIn() {
        return frame - lastPoll < POLL_FRAMES || connected().stream().anyMatch(player -> !player.usesLineup());
    }
}
