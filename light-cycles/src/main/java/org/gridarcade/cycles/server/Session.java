package org.gridarcade.cycles.server;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The owner of the seats taken over one connection. After {@code HELLO} it has a secret, and can outlive that. */
final class Session implements Owner {
    private @Nullable Peer peer;
    private @Nullable String secret;
    private int framesAway;

    Session(Peer peer) {
        this.peer = peer;
    }

    @Override
    public boolean isHouseBot() {
        return peer instanceof HouseBot;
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

    void attach(Peer latest) {
        peer = latest;
        framesAway = 0;
    }

    void detach() {
        peer = null;
    }

    /** Counts a frame without a connection, and returns how many there have been. */
    int countFrameAway() {
        return ++framesAway;
    }
}
