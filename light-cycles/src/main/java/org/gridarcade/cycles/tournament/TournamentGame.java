package org.gridarcade.cycles.tournament;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.replay.Recorder;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/** One game of a tournament, on a server of its own that waits for every rider's move. */
final class TournamentGame implements RoomListener {
    private final int number;
    private final Tournament.Plan plan;
    private final Server server;
    private final List<RiderConnection> seats = new ArrayList<>();
    private final List<String> forfeits = new ArrayList<>();
    private final Recorder recorder = new Recorder(made -> replay = made);
    private @Nullable Replay replay;

    /** A rider's connection to the server. */
    private final class RiderConnection implements Peer {
        private final int place;
        private final Name name;
        private final Contestant contestant;
        private final Server.Connection connection = server.connect(this);
        private final List<String> unread = new ArrayList<>();
        private boolean forfeited;

        RiderConnection(int place, long seed) {
            this.place = place;
            name = plan.entrants().get(place).name(place);
            contestant = plan.entrants().get(place).enter(name, seed, plan.timeouts());
        }

        String ask(String request) {
            connection.handle(request);
            return unread.remove(unread.size() - 1);
        }

        List<String> takeUnread() {
            List<String> lines = List.copyOf(unread);
            unread.clear();
            return lines;
        }

        @Override
        public void send(List<String> lines) {
            unread.addAll(lines);
        }

        @Override
        public void dismiss(String reason) {}
    }

    /** Sets up a game, numbered from 0. Each game the riders move on by one seat. */
    TournamentGame(Tournament.Plan plan, int number, long seed) {
        this.plan = plan;
        this.number = number;
        Random seeds = new Random(seed);
        server = new Server(
                new Schedule(0, plan.timing(), 1), Leaderboard.NONE, this, seeds.nextLong(), seeds, Runnable::run);
        int riders = plan.entrants().size();
        for (int seat = 0; seat < riders; seat++) {
            seats.add(new RiderConnection((seat + number) % riders, seeds.nextLong()));
        }
    }

    GameReport play() throws InterruptedException {
        try {
            start();
            while (replay == null) {
                for (RiderConnection seat : seats) {
                    move(seat);
                }
                server.tick();
            }
            seats.forEach(seat -> seat.contestant.finish(seat.takeUnread()));
            Optional<Name> winner = server.room().state().winner();
            OptionalInt place = seats.stream()
                    .filter(seat -> winner.equals(Optional.of(seat.name)))
                    .mapToInt(seat -> seat.place)
                    .findFirst();
            return new GameReport(number + 1, place, List.copyOf(forfeits), replay);
        } finally {
            seats.forEach(seat -> seat.contestant.close());
        }
    }

    private void start() throws InterruptedException {
        server.room().setPlayersAllowingDuel(seats.size());
        Map<RiderConnection, String> welcomes = new LinkedHashMap<>();
        for (RiderConnection seat : seats) {
            // The seat is taken for the rider, who is welcomed like a contestant returning to it.
            welcomes.put(seat, seat.ask(new Request.Hello(Optional.empty()).text()) + " " + seat.name);
            seat.ask(new Request.AddUser(new Rider(seat.name, Colour.PALETTE.get(seat.place))).text());
        }
        for (Map.Entry<RiderConnection, String> welcome : welcomes.entrySet()) {
            try {
                welcome.getKey().contestant.greet(welcome.getValue());
            } catch (ForfeitException e) {
                forfeit(welcome.getKey(), e);
            }
        }
    }

    private void move(RiderConnection seat) throws InterruptedException {
        if (!seat.unread.isEmpty() && server.room().isRiding(seat.name)) {
            try {
                if (!seat.forfeited) {
                    seat.contestant.move(seat.takeUnread(), seat::ask);
                }
            } catch (ForfeitException e) {
                forfeit(seat, e);
            }
        }
    }

    private void forfeit(RiderConnection seat, ForfeitException reason) {
        seat.forfeited = true;
        seat.contestant.close();
        server.room().kick(seat.name);
        forfeits.add("rider " + (seat.place + 1) + " ("
                + plan.entrants().get(seat.place).text() + ") forfeits: it " + reason.getMessage());
    }

    /** A fault must not pass for a draw. */
    @Override
    public void fault(RuntimeException fault) {
        throw fault;
    }

    @Override
    public void notice(Notice notice) {
        recorder.accept(notice);
    }
}
