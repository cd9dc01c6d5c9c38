package org.gridarcade.cycles.server;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.jspecify.annotations.Nullable;

/** Who may start a room's games and change its settings. While the host is away or idle, another stands in. */
final class HostRole {
    private final Players players;
    private final Lineup lineup;
    private final Map<String, Predicate<String>> addressesByKey = new HashMap<>();
    private boolean awaitsHost;
    private boolean hasHadHost;
    private @Nullable Player host;
    private boolean isHostIdle;

    HostRole(Players players, Lineup lineup) {
        this.players = players;
        this.lineup = lineup;
    }

    /** Whether the room has the role at all. A console server's main room has its operator instead. */
    boolean isHosted() {
        return hasHadHost || awaitsHost;
    }

    /** Makes the room a hosted one before anyone has shown a key. */
    void awaitHost() {
        awaitsHost = true;
    }

    void addKey(String key, Predicate<String> acceptsAddress) {
        addressesByKey.put(key, acceptsAddress);
    }

    void claim(Player player, String shownKey) {
        if (!addressesByKey.getOrDefault(shownKey, address -> false).test(player.address())) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, "that is not this room's host key, or not from this computer");
        }
        giveTo(player);
    }

    void giveTo(Player player) {
        hasHadHost = true;
        host = player;
        isHostIdle = false;
    }

    void giveUp(Player player) {
        if (belongsTo(player)) {
            host = null;
        }
    }

    /** Whether this is the true host, present or not. */
    boolean belongsTo(Player player) {
        return player.equals(host);
    }

    /** Whether someone who runs the room is only standing in. Null is the operator, who is not. */
    boolean isStandIn(@Nullable Player acting) {
        return acting != null && !belongsTo(acting);
    }

    /** Notes whether a player has stopped playing without a word, or has shown that they are there. */
    void setIdle(Player player, boolean isIdle) {
        if (belongsTo(player)) {
            isHostIdle = isIdle;
        }
    }

    /** Who runs the room now: the host, or else a stand-in. A rider comes before a watcher, who may be a projector. */
    Optional<Player> acting() {
        if (!hasHadHost || players.present().contains(host)) {
            return (isHostIdle ? longestPresentRider() : Optional.<Player>empty()).or(() -> Optional.ofNullable(host));
        }
        return longestPresentRider()
                .or(() -> players.present().stream()
                        .filter(player -> player.usesLineup() && !players.isBarred(player))
                        .findFirst());
    }

    /**
     * Passes the role on for good if the host has given it up or has been forgotten: back to the operator whose key
     * they had, or else to a rider.
     *
     * @return whether the room has just lost the role altogether
     */
    boolean passOnIfDue() {
        if (!hasHadHost || (host != null && players.isPresentOrRemembered(host))) {
            return false;
        } else if (!addressesByKey.isEmpty() && !awaitsHost) {
            hasHadHost = false;
            host = null;
            return true;
        }
        longestPresentRider().ifPresent(this::giveTo);
        return false;
    }

    private Optional<Player> longestPresentRider() {
        Set<Player> riding = lineup.regulars().map(Entrant::owner).collect(Collectors.toSet());
        return players.present().stream().filter(riding::contains).findFirst();
    }
}
