package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.gridarcade.cycles.net.DatagramGateway;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;

/**
 * A real server and real clients on a network that loses, doubles, delays and reorders datagrams, all from one seed.
 */
public final class SimulatedNetwork {
    static final long MILLI = 1_000_000;
    private static final long STEP = 5 * MILLI;

    private record Delivery(long arrival, long order, Runnable action) {}

    public final TestServer test;
    final Random random;
    private final DatagramGateway gateway;
    private final List<Host> hosts = new ArrayList<>();
    private final Queue<Delivery> inFlight =
            new PriorityQueue<>(Comparator.comparingLong(Delivery::arrival).thenComparingLong(Delivery::order));
    private long now;
    private long datagramsSent;
    private int ports = 1000;
    NetworkConditions conditions;
    boolean multicast = true;

    Transport.Source broadcastSource = Transport.Source.SERVER_BROADCAST;

    /** Lets a test stand between clients and server, and answer for it; null passes a datagram on. */
    UnaryOperator<String> interceptor = datagram -> null;

    /** One client's place on the network. They all share an IP address. */
    public final class Host implements Transport {
        final Deque<Packet> inbox = new ArrayDeque<>();
        final List<String> sent = new ArrayList<>();
        public final Client client;
        InetSocketAddress address = new InetSocketAddress("127.0.0.1", ports++);
        public boolean cutOff;
        public boolean isAsleep;
        boolean inGroup;

        /** Added to each datagram's delay, both ways, for a client that is further away than the rest. */
        int extraDelayMillis;

        Host(boolean classic) {
            client = new Client(this, classic, () -> now, random);
        }

        @Override
        public String server() {
            return "the.server:1";
        }

        @Override
        public void send(String datagram) {
            assertThat(Protocol.bytes(datagram) <= 512).isTrue();
            sent.add(datagram);
            InetSocketAddress from = address;
            String answer = interceptor.apply(datagram);
            if (answer != null) {
                inbox.add(new Packet(Source.SERVER, answer));
            } else if (!cutOff) {
                transmit(this, () -> gateway.receive(from, datagram));
            }
        }

        @Override
        public Optional<Packet> poll() {
            return Optional.ofNullable(inbox.poll());
        }

        @Override
        public void joinGroup() {
            inGroup = true;
        }

        @Override
        public void close() {}
    }

    public SimulatedNetwork(Schedule schedule, NetworkConditions conditions, long seed) {
        this(schedule, conditions, seed, 3);
    }

    /** With no seats, the server is idle. */
    public SimulatedNetwork(Schedule schedule, NetworkConditions conditions, long seed, int seats) {
        this.conditions = conditions;
        random = new Random(seed);
        test = new TestServer(schedule, seed);
        if (seats > 0) {
            test.server.room().setPlayers(seats);
        }
        gateway = new DatagramGateway(test.server, this::reply, () -> now, random);
    }

    private void reply(InetSocketAddress to, String datagram) {
        assertThat(Protocol.bytes(datagram) <= 1200).isTrue();
        deliver(host -> host.address.equals(to), Transport.Source.SERVER, datagram);
    }

    private void deliver(Predicate<Host> to, Transport.Source source, String datagram) {
        hosts.stream()
                .filter(host -> to.test(host) && !host.cutOff)
                .forEach(host -> transmit(host, () -> host.inbox.add(new Transport.Packet(source, datagram))));
    }

    private void transmit(Host host, Runnable delivery) {
        for (int copies = random.nextDouble() < conditions.duplication() ? 2 : 1; copies > 0; copies--) {
            int delay = host.extraDelayMillis
                    + random.nextInt(conditions.minDelayMillis(), conditions.maxDelayMillis() + 1);
            if (random.nextDouble() >= conditions.loss()) {
                inFlight.add(new Delivery(now + delay * MILLI, datagramsSent++, delivery));
            }
        }
    }

    /** The simulated clock, in nanoseconds. */
    public long now() {
        return now;
    }

    /** Loses every datagram from now on, as if the server had gone. */
    public void loseEverything() {
        conditions = new NetworkConditions(1, 0, 0, 0);
    }

    public Host connect(boolean classic) {
        Host host = new Host(classic);
        hosts.add(host);
        return host;
    }

    Host seat(String name, boolean classic) {
        Host host = connect(classic);
        runUntil(() -> host.client.room().phase() == Phase.WAITING
                && host.client.room().may(Action.RIDE));
        host.client.send(new Request.Ride(Name.of(name), Optional.of(new Colour(hosts.size()))), reply -> {});
        runUntil(() -> !host.client.room().places().isEmpty());
        return host;
    }

    public void step() {
        now += STEP;
        while (!inFlight.isEmpty() && inFlight.element().arrival() <= now) {
            inFlight.remove().action().run();
        }
        if (now % Grid.FRAME_NANOS == 0) {
            test.tick(1);
            gateway.tick();
            test.broadcasts.forEach(datagram -> deliver(host -> host.inGroup && multicast, broadcastSource, datagram));
            test.broadcasts.clear();
        }
        hosts.stream().filter(host -> !host.isAsleep).forEach(host -> host.client.poll());
    }

    void run(int millis) {
        for (long end = now + millis * MILLI; now < end; ) {
            step();
        }
    }

    public void runUntil(BooleanSupplier condition) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i < 200_000).as("the condition came true").isTrue();
            step();
        }
    }

    /** Checks that a client comes to the same result as the server, from the walls that it has. */
    void assertAgrees(Host host) {
        runUntil(() -> host.client.room().game().flatMap(GameView::outcome).isPresent());
        assertThat(test.log)
                .contains(host.client
                        .room()
                        .game()
                        .flatMap(GameView::outcome)
                        .orElseThrow()
                        .summary());
    }
}
