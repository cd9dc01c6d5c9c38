package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Notice;

/** Gathers a room's notices, and sends them in batches to every subscribed peer. */
final class Subscribers {
    private final RoomListener listener;
    private final Set<Peer> subscribed = new LinkedHashSet<>();
    private final Set<Peer> newcomers = new LinkedHashSet<>();
    private final List<Notice> pending = new ArrayList<>();

    Subscribers(RoomListener listener) {
        this.listener = listener;
    }

    void add(Notice notice) {
        listener.notice(notice);
        pending.add(notice);
    }

    /** Drops an unsent lobby and what followed it, so that a batch stays small however fast seats change. */
    void replaceLobby(Notice.Lobby lobby) {
        int outdated = (int) pending.stream()
                .takeWhile(notice -> !(notice instanceof Notice.Lobby))
                .count();
        pending.subList(outdated, pending.size()).clear();
        add(lobby);
    }

    void subscribe(Peer peer) {
        newcomers.add(peer);
    }

    void unsubscribe(Peer peer) {
        subscribed.remove(peer);
        newcomers.remove(peer);
    }

    /** A new set of all but the server's own bots. */
    Set<Peer> people() {
        Set<Peer> people = new HashSet<>(subscribed);
        people.addAll(newcomers);
        people.removeIf(ServerBot.class::isInstance);
        return people;
    }

    /** Sends the batch. Those who came since the last one get the snapshot instead, which includes it. */
    void flush(Supplier<List<Notice>> snapshot) {
        if (!pending.isEmpty()) {
            send(pending, subscribed);
            pending.clear();
        }
        if (!newcomers.isEmpty()) {
            List<Peer> arrived = List.copyOf(newcomers);
            subscribed.addAll(arrived);
            newcomers.clear();
            send(snapshot.get(), arrived);
        }
    }

    private static void send(List<Notice> notices, Collection<Peer> peers) {
        if (!peers.isEmpty()) {
            List<String> lines =
                    notices.stream().flatMap(notice -> notice.lines().stream()).toList();
            // A copy, because a peer that has fallen too far behind unsubscribes when it is sent more.
            List.copyOf(peers).forEach(peer -> peer.send(lines));
        }
    }
}
