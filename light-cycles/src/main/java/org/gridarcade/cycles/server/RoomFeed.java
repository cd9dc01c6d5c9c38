package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Notice;
import org.jspecify.annotations.Nullable;

/**
 * Sends a room's news. Notices of the game are gathered, and go to everyone in batches. Those of the lineup, host and
 * match are the difference between a player's {@link RoomReport} and the one that they were sent last.
 */
final class RoomFeed {
    private final Players players;
    private final RoomListener listener;
    private final List<Notice> batch = new ArrayList<>();
    private final Set<Player> newcomers = new HashSet<>();
    private final Map<Player, List<List<String>>> told = new HashMap<>();
    private @Nullable Broadcaster broadcaster;
    private boolean hasChanged;

    RoomFeed(Players players, RoomListener listener) {
        this.players = players;
        this.listener = listener;
    }

    void broadcastTo(Consumer<String> multicast) {
        broadcaster = new Broadcaster(multicast);
        // A game of bots alone has started before the server has its sockets.
        batch.forEach(broadcaster::hear);
    }

    boolean isBroadcast() {
        return broadcaster != null;
    }

    void add(Notice notice) {
        if (notice instanceof Notice.Lobby) {
            // An unsent lobby and what followed it are out of date. The batch stays small however fast seats change.
            int outdated = (int) batch.stream()
                    .takeWhile(earlier -> !(earlier instanceof Notice.Lobby))
                    .count();
            batch.subList(outdated, batch.size()).clear();
        }
        batch.add(notice);
        hasChanged |= !(notice instanceof Notice.Played || notice instanceof Notice.Count);
        listener.notice(notice);
        if (broadcaster != null) {
            broadcaster.hear(notice);
        }
    }

    /** Notes that the next report may differ from the last. */
    void noteChange() {
        hasChanged = true;
    }

    boolean hasChanged() {
        return hasChanged;
    }

    /** A player who has just come is sent everything afresh. */
    void welcome(Player player) {
        newcomers.add(player);
        forgetReport(player);
    }

    void forget(Player player) {
        newcomers.remove(player);
        forgetReport(player);
    }

    void forgetReport(Player player) {
        told.remove(player);
        noteChange();
    }

    /**
     * Sends the batch, with what has changed in each player's report, so that those take no datagram of their own.
     *
     * @param snapshot what newcomers get instead of the batch
     */
    void send(Supplier<List<Notice>> snapshot, Supplier<RoomReport> reporter) {
        if (broadcaster != null) {
            broadcaster.send();
        }
        if (batch.isEmpty() && !hasChanged) {
            return;
        }
        List<String> news = lines(batch);
        List<String> everything = newcomers.isEmpty() ? List.of() : lines(snapshot.get());
        List<Player> audience = players.connected();
        RoomReport report = hasChanged && audience.stream().anyMatch(Player::usesLineup) ? reporter.get() : null;
        batch.clear();
        hasChanged = false;
        for (Player player : audience) {
            List<String> shared = newcomers.contains(player) ? everything : news;
            List<String> lines = report != null && player.usesLineup() ? withChanges(shared, report, player) : shared;
            if (!lines.isEmpty()) {
                player.peer().ifPresent(peer -> peer.send(lines));
            }
        }
        newcomers.clear();
    }

    private List<String> withChanges(List<String> shared, RoomReport report, Player player) {
        List<String> lines = new ArrayList<>(shared);
        lines.addAll(lines(player.takeUntold()));
        List<List<String>> latest = report.partsFor(player);
        List<List<String>> before = told.put(player, latest);
        for (int part = 0; part < latest.size(); part++) {
            if (before == null || !before.get(part).equals(latest.get(part))) {
                lines.addAll(latest.get(part));
            }
        }
        return lines;
    }

    private static List<String> lines(List<Notice> notices) {
        List<String> lines = new ArrayList<>();
        notices.forEach(notice -> lines.addAll(notice.lines()));
        return lines;
    }
}
