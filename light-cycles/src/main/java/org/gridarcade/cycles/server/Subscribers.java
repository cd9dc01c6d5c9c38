package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Notice;

/** Gathers a room's notices, and sends them in batches to everyone who watches. */
final class Subscribers {
    static final int MAX_WATCHERS = 500;

    private final RoomListener listener;
    private final Set<Peer> watchers = new LinkedHashSet<>();
    private final Set<Peer> newcomers = new LinkedHashSet<>();
    private final List<Notice> pending = new ArrayList<>();

    Subscribers(RoomListener listener) {
        this.listener = listener;
    }

    void add(Notice notice) {
        listener.notice(notice);
        pending.add(notice);
    }

    /** Only the latest state of the lobby matters, however fast it changes. */
    void replaceLobby(Notice.Lobby lobby) {
        int outdated = (int) pending.stream()
                .takeWhile(notice -> !(notice instanceof Notice.Lobby))
                .count();
        pending.subList(outdated, pending.size()).clear();
        add(lobby);
    }

    void watch(Peer peer) {
        newcomers.add(peer);
    }

    void unwatch(Peer peer) {
        watchers.remove(peer);
        newcomers.remove(peer);
    }

    boolean hasPeople() {
        return !newcomers.isEmpty() || watchers.stream().anyMatch(peer -> !(peer instanceof ServerBot));
    }

    int size() {
        return watchers.size() + newcomers.size();
    }

    /** Sends the batch. Those who came since the last one get the story so far instead, which includes it. */
    void flush(Supplier<List<Notice>> storySoFar) {
        if (!pending.isEmpty()) {
            send(pending, watchers);
            pending.clear();
        }
        if (!newcomers.isEmpty()) {
            List<Peer> arrived = List.copyOf(newcomers);
            watchers.addAll(arrived);
            newcomers.clear();
            send(storySoFar.get(), arrived);
        }
    }

    private static void send(List<Notice> notices, Collection<Peer> peers) {
        if (!peers.isEmpty()) {
            List<String> lines = notices.stream().map(Notice::text).toList();
            // A copy, because a peer that has fallen too far behind unwatches when it is sent more.
            List.copyOf(peers).forEach(peer -> peer.send(lines));
        }
    }
}
