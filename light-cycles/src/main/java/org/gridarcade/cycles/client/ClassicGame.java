package org.gridarcade.cycles.client;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;

/**
 * Works out one game from classic broadcasts, which give positions only: heading and speed come from the difference,
 * and a derez from a rider's absence. A datagram's frames are passed on one at a time, for a smooth picture.
 */
final class ClassicGame {
    private static final int MAX_QUEUED_FRAMES = 256;

    /** A frame to show at a time: these positions, or if it was left out of the broadcast, halfway to them. */
    private record DueFrame(List<Broadcast.Position> positions, long at, boolean halfway) {}

    private final Consumer<Notice> out;
    private final Map<Name, Integer> numbers = new HashMap<>();
    private final Map<Integer, CycleState> riding = new TreeMap<>();
    private final Deque<DueFrame> queue = new ArrayDeque<>();
    private int frames;
    private int framesQueued;
    private long firstArrival;
    private boolean comesInPairs;

    ClassicGame(List<Broadcast.Position> first, List<Rider> own, Consumer<Notice> out) {
        this.out = out;
        List<Colour> taken = new ArrayList<>(own.stream().map(Rider::colour).toList());
        List<Rider> riders = new ArrayList<>();
        for (Broadcast.Position position : first) {
            Rider rider = own.stream()
                    .filter(known -> known.name().equals(position.name()))
                    .findFirst()
                    .orElseGet(() -> new Rider(position.name(), Colour.firstFree(taken)));
            taken.add(rider.colour());
            numbers.put(position.name(), riders.size());
            riding.put(riders.size(), CycleState.parked(riders.size(), position.x(), position.y(), Heading.NORTH));
            riders.add(rider);
        }
        out.accept(new Notice.Start(new Timing(0, 0), riders, List.copyOf(riding.values())));
    }

    /** Queues a datagram's frames, unless it names an unknown rider and so belongs to another server's game. */
    void add(List<List<Broadcast.Position>> datagram, long arrivedAt) {
        if (!datagram.stream().flatMap(List::stream).allMatch(position -> numbers.containsKey(position.name()))) {
            return;
        }
        firstArrival = framesQueued == 0 ? arrivedAt : firstArrival;
        comesInPairs |= datagram.size() > 1;
        long due = arrivedAt;
        // A server that sends one position a datagram, ten times a second, leaves out every other frame.
        if (!comesInPairs && Math.round(FrameClock.inFrames(arrivedAt - firstArrival)) > framesQueued) {
            enqueue(new DueFrame(datagram.get(0), due, true));
            due += Grid.FRAME_NANOS;
        }
        for (List<Broadcast.Position> positions : datagram) {
            enqueue(new DueFrame(positions, due, false));
            due += Grid.FRAME_NANOS;
        }
    }

    private void enqueue(DueFrame frame) {
        if (queue.size() < MAX_QUEUED_FRAMES) {
            queue.add(frame);
            framesQueued++;
        }
    }

    void play(long now) {
        while (!queue.isEmpty() && now - queue.element().at() >= 0) {
            emitFrame(queue.remove());
        }
    }

    void finish(Optional<Name> winner) {
        queue.forEach(this::emitFrame);
        derezAllBut(winner.map(numbers::get).stream().toList());
        out.accept(new Notice.Over(new Outcome(winner, 0, frames, "")));
    }

    private void emitFrame(DueFrame due) {
        Map<Integer, Broadcast.Position> present = new TreeMap<>();
        due.positions().forEach(position -> present.put(requireNonNull(numbers.get(position.name())), position));
        derezAllBut(present.keySet());
        if (due.halfway()) {
            riding.replaceAll((rider, from) -> rideHalfway(from, requireNonNull(present.get(rider))));
            out.accept(new Notice.Played(new Frame(frames++, List.copyOf(riding.values()))));
            return;
        }
        // A lost datagram can hide a corner. The likeliest path keeps the old heading first, and then turns.
        move(present, true);
        move(present, false);
        out.accept(new Notice.Played(new Frame(frames++, List.copyOf(riding.values()))));
    }

    private void move(Map<Integer, Broadcast.Position> present, boolean toCorner) {
        List<CycleState> corners = new ArrayList<>();
        riding.replaceAll((rider, from) -> {
            Broadcast.Position to = requireNonNull(present.get(rider));
            if (!toCorner) {
                return rideTo(from, to.x(), to.y(), to.wallOn());
            }
            if (from.x() == to.x() || from.y() == to.y()) {
                return from;
            }
            CycleState corner = rideToCorner(from, to);
            corners.add(corner);
            return corner;
        });
        if (!corners.isEmpty()) {
            out.accept(new Notice.Played(new Frame(frames++, corners)));
        }
    }

    private static CycleState rideHalfway(CycleState from, Broadcast.Position to) {
        return from.x() == to.x() || from.y() == to.y()
                ? rideTo(from, (from.x() + to.x()) / 2, (from.y() + to.y()) / 2, to.wallOn())
                : rideToCorner(from, to);
    }

    private static CycleState rideToCorner(CycleState from, Broadcast.Position to) {
        boolean across = from.heading().dx() != 0;
        return rideTo(from, across ? to.x() : from.x(), across ? from.y() : to.y(), to.wallOn());
    }

    private static CycleState rideTo(CycleState from, int x, int y, boolean wallOn) {
        int dx = x - from.x();
        int dy = y - from.y();
        Heading heading = Stream.of(Heading.values())
                .filter(way -> way.dx() == Integer.signum(dx) && way.dy() == Integer.signum(dy))
                .findFirst()
                .orElse(from.heading());
        int distance = Math.abs(dx) + Math.abs(dy);
        boolean isOneFrame = distance > 0 && distance <= Grid.MAX_SPEED;
        return new CycleState(from.rider(), x, y, heading, isOneFrame ? distance : from.speed(), wallOn);
    }

    private void derezAllBut(Collection<Integer> survivors) {
        for (CycleState cycle : List.copyOf(riding.values())) {
            if (!survivors.contains(cycle.rider())) {
                riding.remove(cycle.rider());
                out.accept(new Notice.Derezzed(
                        new Derez(cycle.rider(), cycle.x(), cycle.y(), Derez.Cause.UNKNOWN, cycle.rider())));
            }
        }
    }
}
