package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;

/** The server's own bots in one room. */
final class ServerBots {
    private final Room room;
    private final Executor executor;
    private final Random seeds;
    private final Function<Peer, Server.Connection> connector;
    private final List<ServerBot> seated = new ArrayList<>();
    private boolean permanentBotsDue = true;

    ServerBots(Room room, Executor executor, Random seeds, Function<Peer, Server.Connection> connector) {
        this.room = room;
        this.executor = executor;
        this.seeds = seeds;
        this.connector = connector;
    }

    /** Notes that every seat has been freed, so the permanent bots have to take theirs again. */
    void roundOpened() {
        permanentBotsDue = true;
    }

    /** Replaces the seated bots at once if seats are being filled. Otherwise the next round does. */
    void permanentBotsChanged() {
        permanentBotsDue |= room.freeSeats() > 0;
        seatPermanentBotsIfDue();
    }

    void seatPermanentBotsIfDue() {
        if (permanentBotsDue && room.freeSeats() > 0) {
            permanentBotsDue = false;
            dismissAll();
            room.settings().permanentBots().forEach(this::seat);
        }
    }

    /** Seats bots in every free seat, for this round only. */
    void fill(Level level) {
        seatPermanentBotsIfDue();
        Collections.nCopies(room.freeSeats(), level).forEach(this::seat);
    }

    int size() {
        return seated.size();
    }

    void sendDecisions() {
        seated.forEach(ServerBot::sendDecision);
    }

    void startDeciding() {
        seated.forEach(bot -> bot.startDeciding(executor));
    }

    void dismissAll() {
        seated.forEach(ServerBot::leave);
        seated.clear();
    }

    private void seat(Level level) {
        if (room.freeSeats() > 0) {
            Name name = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> Name.of(level + "-" + number))
                    .filter(candidate -> room.riders().stream()
                            .noneMatch(rider -> rider.name().equals(candidate)))
                    .findFirst()
                    .orElseThrow();
            ServerBot bot = new ServerBot(name, level, seeds.nextLong(), room.code(), connector);
            bot.join(room.riders());
            seated.add(bot);
        }
    }
}
