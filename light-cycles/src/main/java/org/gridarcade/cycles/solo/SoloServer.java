package org.gridarcade.cycles.solo;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.client.Transport;
import org.gridarcade.cycles.net.DatagramGateway;
import org.gridarcade.cycles.net.FixedRateTimer;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Server;

/**
 * A server for one client in the same process, with no socket and a clock that can be paused. The client's thread
 * drives it by polling, and speaks to it exactly as to any other.
 */
public final class SoloServer implements Transport {
    /** A game stands still while the program does, such as when its window is dragged or the laptop sleeps. */
    private static final long MAX_STEP_NANOS = 2 * Grid.FRAME_NANOS;

    private static final long MAX_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private static final InetSocketAddress CLIENT_ADDRESS = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private final Server server;
    private final LongSupplier realClock;
    private final DatagramGateway gateway;
    private final FixedRateTimer frameTimer = new FixedRateTimer(Grid.FRAME_NANOS, 0);
    private final Deque<Packet> inbox = new ArrayDeque<>();
    private final Semaphore botsReady = new Semaphore(0);
    private long lastRealTime;
    private long now;
    private boolean paused;

    public SoloServer(Server server, LongSupplier realClock) {
        this.server = server;
        this.realClock = realClock;
        lastRealTime = realClock.getAsLong();
        gateway = new DatagramGateway(
                server,
                (to, datagram) -> inbox.add(new Packet(Source.SERVER, datagram)),
                () -> now,
                new SecureRandom());
    }

    /** The one client of this server. */
    public Client connect() {
        return new Client(this, false, this::time, new SecureRandom());
    }

    private long time() {
        long realTime = realClock.getAsLong();
        now += paused ? 0 : Math.min(realTime - lastRealTime, MAX_STEP_NANOS);
        lastRealTime = realTime;
        return now;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    @Override
    public String server() {
        return "this computer";
    }

    @Override
    public void send(String datagram) {
        gateway.receive(CLIENT_ADDRESS, datagram);
    }

    @Override
    public Optional<Packet> poll() {
        while (frameTimer.tryTick(now)) {
            server.tick();
            gateway.tick();
        }
        if (!paused && inbox.isEmpty()) {
            playAhead();
        }
        return Optional.ofNullable(inbox.poll());
    }

    /** While a game is hurried, waits briefly for its bots' threads: it would otherwise gain only a frame a poll. */
    private void playAhead() {
        boolean isHurried = botsReady.drainPermits() > 0;
        long deadline = System.nanoTime() + MAX_WAIT_NANOS;
        try {
            do {
                server.playAhead(botsReady::release);
            } while (isHurried
                    && deadline - System.nanoTime() > 0
                    && botsReady.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void joinGroup() {
        throw new UnsupportedOperationException("a solo game speaks the feed extension");
    }

    @Override
    public void close() {
        paused = true;
    }
}
