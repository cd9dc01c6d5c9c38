package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Notice;

/** Gathers a room's notices, and sends them in batches to every subscribed peer. */
final class Subscribers {
    private final RoomListener listener;
    private final ChangeFlag changes;
    private final Set<Peer> subscribed = new LinkedHashSet<>();
    private final Set<Peer> newcomers = new LinkedHashSet<>();
    private final List<Notice> pending = new ArrayList<>();

    Subscribers(RoomListener listener, ChangeFlag changes) {
        this.listener = listener;
        this.changes = changes;
    }

    void add(Notice notice) {
        listener.notice(notice);
        pending.add(notice);
        // Every other notice tells of a change in the seats or the round, which the line depends on.
        if (!(notice instanceof Notice.Played || notice instanceof Notice.Count)) {
            changes.raise();
        }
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
        changes.raise();
    }

    void unsubscribe(Peer peer) {
        subscribed.remove(peer);
        newcomers.remove(peer);
        changes.raise();
    }

    /** A new set of all but the server's own bots. */
    Set<Peer> people() {
        Set<Peer> people = new HashSet<>(subscribed);
        people.addAll(newcomers);
        people.removeIf(ServerBot.class::isInstance);
        return people;
    }

    /**
     * Sends the batch. Those who came since the last one get the snapshot instead, which includes it.
     *
     * @param personal lines for single peers, which go with the batch so that they take no datagram of their own
     */
    void flush(Supplier<List<Notice>> snapshot, Map<Peer, List<String>> personal) {
        if (!pending.isEmpty() || !personal.isEmpty()) {
            send(pending, personal, subscribed);
            pending.clear();
        }
        if (!newcomers.isEmpty()) {
            List<Peer> arrived = List.copyOf(newcomers);
            subscribed.addAll(arrived);
            newcomers.clear();
            send(snapshot.get(), personal, arrived);
        }
    }

    private static void send(List<Notice> notices, Map<Peer, List<String>> personal, Collection<Peer> peers) {
        if (peers.isEmpty()) {
            return;
        }
        List<String> shared = new ArrayList<>();
        notices.forEach(notice -> shared.addAll(notice.lines()));
        // A copy, because a peer that has fallen too far behind unsubscribes when it is sent more.
        for (Peer peer : List.copyOf(peers)) {
            List<String> own = personal.getOrDefault(peer, List.of());
            List<String> lines = own.isEmpty()
                    ? shared
                    : Stream.concat(shared.stream(), own.stream()).toList();
            if (!lines.isEmpty()) {
                peer.send(lines);
            }
        }
    }
}
