package org.gridarcade.cycles.server;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;

/** A server's players by their secrets, including those who have lost their connection and may come back. */
final class PlayerRegistry {
    /** How long a seat or a place in the lineup waits for its owner, which outlasts our clients' retries. */
    private static final int GRACE_FRAMES = 15 * Grid.FRAMES_PER_SECOND;

    /** Beyond this many, the longest absent are forgotten early, unless a room remembers them. */
    static final int MAX_ABSENT = 10_000;

    private final RoomRegistry rooms;
    private final Random secrets;
    private final Map<String, Player> bySecret = new HashMap<>();

    // Each has the frame in which the connection ended, the earliest first.
    private final Map<Player, Long> inGrace = new LinkedHashMap<>();
    private final Map<Player, Long> absent = new LinkedHashMap<>();

    private long frame;

    PlayerRegistry(RoomRegistry rooms, Random secrets) {
        this.rooms = rooms;
        this.secrets = secrets;
    }

    /** Answers {@code HELLO}, and returns who the connection is from now on: the secret's player, if it is known. */
    Player hello(Player stranger, Optional<String> secret) {
        if (stranger.hasSecret()) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "this connection has said HELLO already");
        }
        Player player = secret.map(bySecret::get).orElse(stranger);
        if (player.hasSecret()) {
            rooms.main().leave(stranger);
            player.peer().ifPresent(earlier -> earlier.dismiss("this player has come back on another connection"));
            player.reconnect(stranger.peer().orElseThrow());
            inGrace.remove(player);
            absent.remove(player);
        } else {
            rooms.main().beforeHello(player);
            player.setSecret(LinkMessage.secret(secrets));
            bySecret.put(player.secret(), player);
        }
        rooms.returnToLastRoom(player);
        return player;
    }

    void disconnected(Player player) {
        player.disconnect();
        if (player.hasSecret()) {
            inGrace.put(player, frame);
            rooms.of(player).noteChange();
        } else {
            rooms.main().leave(player);
        }
    }

    void tick() {
        frame++;
        Iterator<Map.Entry<Player, Long>> earliestFirst = inGrace.entrySet().iterator();
        while (earliestFirst.hasNext()) {
            Map.Entry<Player, Long> entry = earliestFirst.next();
            if (frame - entry.getValue() < GRACE_FRAMES) {
                break;
            }
            rooms.of(entry.getKey()).depart(entry.getKey());
            absent.put(entry.getKey(), entry.getValue());
            earliestFirst.remove();
        }
        if (frame % Grid.FRAMES_PER_SECOND == 0
                && absent.values().stream().limit(1).anyMatch(this::isDueToGo)) {
            forgetAbsent();
        }
    }

    private boolean isDueToGo(long absentSince) {
        return absent.size() > MAX_ABSENT || frame - absentSince > Players.MEMORY_FRAMES;
    }

    private void forgetAbsent() {
        Set<Player> remembered = rooms.rememberedPlayers();
        absent.entrySet().removeIf(entry -> {
            boolean goes = isDueToGo(entry.getValue()) && !remembered.contains(entry.getKey());
            if (goes) {
                bySecret.remove(entry.getKey().secret());
            }
            return goes;
        });
    }
}
