package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.jspecify.annotations.Nullable;

/** One client's room, features and seats. After {@code HELLO} it has a secret, and can outlive its connection. */
final class Session implements Owner {
    private final boolean isServerBot;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final List<Notice.Dropped> dropped = new ArrayList<>();
    private Room room;
    private @Nullable Peer peer;
    private @Nullable String secret;
    private int framesAway;

    Session(Peer peer, Room room) {
        this.peer = peer;
        this.room = room;
        isServerBot = peer instanceof ServerBot;
    }

    @Override
    public boolean isServerBot() {
        return isServerBot;
    }

    Room room() {
        return room;
    }

    List<Name> seats() {
        return room.seatsOf(this);
    }

    /** Gives up its places in line and its lobby seats here, and watches another room instead. */
    void moveTo(Room next) {
        unsubscribe();
        if (next != room) {
            room.attendance().depart(this);
            dropped.clear();
        }
        room = next;
        peer().ifPresent(room.subscribers()::subscribe);
        subscribeToLine();
    }

    private void subscribeToLine() {
        if (usesLine() && peer != null) {
            room.linePublisher().subscribe(this);
            room.attendance().passHostOnIfVacant();
        }
    }

    private void unsubscribe() {
        peer().ifPresent(room.subscribers()::unsubscribe);
        room.linePublisher().unsubscribe(this);
    }

    boolean usesLine() {
        return features.contains(Feature.LINE);
    }

    /** Keeps the news that a rider was dropped until it can be sent, which may be on a later connection. */
    void noteDropped(Notice.Dropped notice) {
        dropped.add(notice);
    }

    List<Notice.Dropped> takeDropped() {
        List<Notice.Dropped> untold = List.copyOf(dropped);
        dropped.clear();
        return untold;
    }

    Set<Feature> features() {
        return features;
    }

    void use(Set<Feature> wanted) {
        features.addAll(wanted);
        subscribeToLine();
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

    void clearFeatures() {
        features.clear();
    }

    void attach(Peer latest) {
        peer = latest;
        framesAway = 0;
    }

    void detach() {
        unsubscribe();
        peer = null;
    }

    /** Counts a frame without a connection, and returns how many there have been. */
    int countFrameAway() {
        return ++framesAway;
    }
}
