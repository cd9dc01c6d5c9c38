package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomCode;
import org.jspecify.annotations.Nullable;

/**
 * Whoever sends requests, and owns riders. After {@code HELLO} a player is a secret, and outlives their connection.
 * Before it they are that connection, and over plain UDP they are an IP address.
 */
final class Player {
    private final String address;
    private final boolean isPlainUdp;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final List<Notice> untold = new ArrayList<>();
    private RoomCode room = RoomCode.MAIN;
    private @Nullable Peer peer;
    private @Nullable String secret;

    private Player(String address, @Nullable Peer peer) {
        this.address = address;
        this.peer = peer;
        isPlainUdp = peer == null;
    }

    static Player connectedBy(Peer peer) {
        return new Player(peer.address(), peer);
    }

    /** Whoever sends plain UDP from an IP address, whatever the port. */
    static Player at(String address) {
        return new Player(address, null);
    }

    Player atSameAddress() {
        return at(address);
    }

    boolean isPlainUdp() {
        return isPlainUdp;
    }

    /** Whether this is, or may be, the other player. A classic client that has reconnected has only its address. */
    boolean canPassFor(Player other) {
        return equals(other) || (!hasSecret() && !other.hasSecret() && other.peer == null && isAt(other));
    }

    private boolean isAt(Player other) {
        return address.equals(other.address);
    }

    boolean hasSecret() {
        return secret != null;
    }

    String secret() {
        return Objects.requireNonNull(secret);
    }

    void setSecret(String secret) {
        this.secret = secret;
    }

    /** The room that the player is in, or was in last. */
    RoomCode room() {
        return room;
    }

    void setRoom(RoomCode code) {
        if (!code.equals(room)) {
            untold.clear();
        }
        room = code;
    }

    /** Empty while the player has no connection. */
    Optional<Peer> peer() {
        return Optional.ofNullable(peer);
    }

    boolean isResponsive() {
        return peer != null && peer.isResponsive();
    }

    String address() {
        return address;
    }

    /** A new connection starts with no features. */
    void reconnect(Peer latest) {
        peer = latest;
        features.clear();
    }

    void disconnect() {
        peer = null;
    }

    Set<Feature> features() {
        return features;
    }

    boolean usesLineup() {
        return features.contains(Feature.LINE);
    }

    /** Keeps a notice for this player alone until it can be sent, which may be on a later connection. */
    void tell(Notice notice) {
        untold.add(notice);
    }

    List<Notice> takeUntold() {
        List<Notice> notices = List.copyOf(untold);
        untold.clear();
        return notices;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Player player && isPlainUdp && player.isPlainUdp && isAt(player));
    }

    @Override
    public int hashCode() {
        return isPlainUdp ? address.hashCode() : System.identityHashCode(this);
    }
}
