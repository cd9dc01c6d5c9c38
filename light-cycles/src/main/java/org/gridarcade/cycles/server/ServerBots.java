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

/** The server's own bots in one room. Regulars take their seats in every game, before any person can. */
final class ServerBots {
    private final Room room;
    private final Executor thinker;
    private final Random seeds;
    private final Function<Peer, Server.Connection> connector;
    private final List<ServerBot> seated = new ArrayList<>();
    private List<Level> regulars = List.of();
    private int roundServed = -1;

    ServerBots(Room room, Executor thinker, Random seeds, Function<Peer, Server.Connection> connector) {
        this.room = room;
        this.thinker = thinker;
        this.seeds = seeds;
        this.connector = connector;
    }

    /** Changes the regulars: at once while seats are being filled, otherwise for the next game. */
    void setRegulars(List<Level> levels) {
        regulars = List.copyOf(levels);
        if (room.freeSeats() > 0) {
            roundServed = -1;
        }
        seatRegulars();
    }

    int regulars() {
        return regulars.size();
    }

    /** Seats bots in every free seat, for this game only. */
    void fill(Level level) {
        seatRegulars();
        Collections.nCopies(room.freeSeats(), level).forEach(this::seat);
    }

    int size() {
        return seated.size();
    }

    void beforeFrame() {
        seated.forEach(ServerBot::speak);
    }

    void afterFrame() {
        seatRegulars();
        seated.forEach(bot -> bot.think(thinker));
    }

    void seatRegulars() {
        if (roundServed != room.round() && room.freeSeats() > 0) {
            roundServed = room.round();
            dismissAll();
            regulars.forEach(this::seat);
        }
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
            ServerBot bot =
                    new ServerBot(name, level, seeds.nextLong(), room.sign().code(), connector);
            bot.join(room.riders());
            seated.add(bot);
        }
    }
}
