package org.gridarcade.cycles.server;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.jspecify.annotations.Nullable;

/** The owner of the seats taken over one connection. After {@code HELLO} it has a secret, and can outlive that. */
final class Session implements Owner {
    private final boolean houseBot;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private Venue venue;
    private @Nullable Peer peer;
    private @Nullable String secret;
    private int framesAway;

    Session(Peer peer, Venue venue) {
        this.peer = peer;
        this.venue = venue;
        houseBot = peer instanceof ServerBot;
    }

    @Override
    public boolean isHouseBot() {
        return houseBot;
    }

    Venue venue() {
        return venue;
    }

    Room room() {
        return venue.room();
    }

    List<Name> seats() {
        return room().seatsOf(this);
    }

    /** Gives up the lobby seats here, and watches another room instead. */
    void moveTo(Venue next) {
        if (next != venue) {
            requireSpaceIn(next.room());
            room().leave(this);
        }
        peer().ifPresent(room().feed()::unwatch);
        venue = next;
        peer().ifPresent(room().feed()::watch);
    }

    /** Spectators can fill a room, but cannot keep out a rider who comes back. */
    void requireSpaceIn(Room room) {
        if (!houseBot && room.seatsOf(this).isEmpty() && room.feed().size() >= Subscribers.MAX_WATCHERS) {
            throw new RequestRefusedException(
                    ReasonCode.TOO_MANY_WATCHERS, Subscribers.MAX_WATCHERS + " clients are watching already");
        }
    }

    Set<Feature> features() {
        return features;
    }

    void use(Set<Feature> wanted) {
        features.addAll(wanted);
    }

    Optional<String> secret() {
        return Optional.ofNullable(secret);
    }

    void setSecret(String secret) {
        this.secret = secret;
    }

    Optional<Peer> peer() {
        return Optional.ofNullable(peer);
    }

    /** Moves to a new connection, which starts with no features. */
    void attach(Peer latest) {
        features.clear();
        peer = latest;
        framesAway = 0;
    }

    void detach() {
        peer().ifPresent(room().feed()::unwatch);
        peer = null;
    }

    /** Counts a frame without a connection, and returns how many there have been. */
    int countFrameAway() {
        return ++framesAway;
    }
}
