package org.gridarcade.cycles.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;

/** The real server on a simulated clock. A subclass changes one thing between it and the check. */
class SimulatedServer implements CheckTransport {
    static final int FRAME_MILLIS = 50;

    private record Arrival(long millis, long order, Incoming datagram) {}

    final TestServer real;

    /** The riders who have been given a seat, in order. */
    final List<String> names = new ArrayList<>();

    private final Queue<Arrival> arrivals =
            new PriorityQueue<>(Comparator.comparingLong(Arrival::millis).thenComparingLong(Arrival::order));
    private long sent;
    private long now;
    private long nextFrame = FRAME_MILLIS;

    SimulatedServer() {
        this(3, Schedule.STANDARD, 1);
    }

    SimulatedServer(int seats, Schedule schedule, long seed) {
        real = new TestServer(schedule, seed);
        if (seats > 0) {
            real.server.setPlayers(seats);
        }
    }

    Map<Requirement, Verdict> check() {
        return ServerCheck.run(this, ServerCheck.namePrefix(new Random(1)));
    }

    String answer(String request) {
        String reply = real.ask(request);
        if (request.startsWith("ADD USER") && reply.equals("OKAY")) {
            names.add(request.split(" ", -1)[2]);
        }
        return reply;
    }

    void broadcast(String datagram) {
        deliver(new Multicast("192.0.2.1", datagram));
    }

    void frame() {
        real.tick(1);
        real.broadcasts.forEach(this::broadcast);
        real.broadcasts.clear();
    }

    long delayMillis(Incoming datagram) {
        return 1;
    }

    void deliver(Incoming datagram) {
        arrivals.add(new Arrival(now + delayMillis(datagram), sent++, datagram));
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public boolean acceptsTcp() {
        return false;
    }

    @Override
    public void send(String request) {
        deliver(new Answer(answer(request)));
    }

    @Override
    public Optional<Incoming> receive(long untilMillis) {
        while (arrivals.isEmpty() || arrivals.element().millis() > now) {
            if (now >= untilMillis) {
                return Optional.empty();
            }
            if (++now == nextFrame) {
                nextFrame += FRAME_MILLIS;
                frame();
            }
        }
        return Optional.of(arrivals.remove().datagram());
    }
}
