package org.gridarcade.cycles.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.replay.Recorder;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/** One game of a tournament, on a server of its own that waits for every rider's move. */
final class TournamentGame implements RoomListener {
    private record Finish(Fate fate, int frame) {}

    private final Tournament.Plan plan;
    private final Heat heat;
    private final Server server;
    private final List<RiderConnection> seats = new ArrayList<>();
    private final Map<Integer, Finish> finishesBySeat = new HashMap<>();
    private final Recorder recorder = new Recorder(made -> replay = made);
    private @Nullable Replay replay;
    private int frame;

    TournamentGame(Tournament.Plan plan, Heat heat) {
        this.plan = plan;
        this.heat = heat;
        Random seeds = new Random(heat.seed());
        server = new Server(
                new Schedule(0, plan.timing(), 1), Leaderboard.NONE, this, seeds.nextLong(), seeds, Runnable::run);
        // Drawn first, because each connection draws its secret from the same generator.
        long[] botSeeds =
                heat.places().stream().mapToLong(place -> seeds.nextLong()).toArray();
        for (int place : heat.places()) {
            Name name = plan.name(place);
            Contestant contestant = plan.entrants().get(place).enter(name, botSeeds[seats.size()], plan.timeouts());
            seats.add(new RiderConnection(server, name, contestant));
        }
    }

    GameReport play() throws InterruptedException {
        try {
            start();
            while (replay == null) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                server.tick();
                for (RiderConnection seat : seats) {
                    seat.move();
                }
            }
            for (RiderConnection seat : seats) {
                seat.finish();
            }
        } finally {
            seats.forEach(RiderConnection::close);
        }
        List<RiderResult> results =
                IntStream.range(0, seats.size()).mapToObj(this::result).toList();
        Map<Integer, String> forfeits = new HashMap<>();
        results.forEach(rider -> rider.conduct().forfeit().ifPresent(reason -> forfeits.put(rider.seat(), reason)));
        return new GameReport(heat.number(), results, replay.withForfeits(forfeits));
    }

    private void start() throws InterruptedException {
        server.room().setPlayersAllowingDuel(seats.size());
        // The feed begins at a tick. Without this one, riders would join it late and miss frame 0.
        server.tick();
        boolean hasColourForEach = plan.entrants().size() <= Colour.PALETTE.size();
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat)
                    .takeSeat(
                            Colour.PALETTE.get(hasColourForEach ? heat.places().get(seat) : seat));
        }
        for (RiderConnection seat : seats) {
            seat.greet();
        }
    }

    /** A rider outlasts those who derez in an earlier frame, and the winner outlasts everyone. */
    private RiderResult result(int seat) {
        RiderConnection rider = seats.get(seat);
        boolean won = server.room().state().winner().equals(Optional.of(rider.name()));
        Finish finish = finishesBySeat.getOrDefault(seat, new Finish(Fate.SURVIVED, frame));
        long earlier = finishesBySeat.values().stream()
                .filter(other -> finish.fate() == Fate.SURVIVED || other.frame() < finish.frame())
                .count();
        int outlasted = won ? seats.size() - 1 : (int) earlier;
        return new RiderResult(
                heat.places().get(seat),
                rider.name(),
                seat,
                won,
                outlasted,
                finish.fate(),
                finish.frame(),
                rider.conduct());
    }

    /** A fault must not pass for a draw. */
    @Override
    public void fault(RuntimeException fault) {
        throw fault;
    }

    @Override
    public void notice(Notice notice) {
        if (notice instanceof Notice.Played played) {
            frame = played.frame().number();
        } else if (notice instanceof Notice.Derezzed derezzed) {
            finishesBySeat.put(derezzed.derez().rider(), new Finish(Fate.of(derezzed.derez()), frame));
        }
        recorder.accept(notice);
    }
}
