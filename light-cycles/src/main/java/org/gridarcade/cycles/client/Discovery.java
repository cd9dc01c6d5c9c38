package org.gridarcade.cycles.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Beacon;
import org.jspecify.annotations.Nullable;

/** Lists the servers on the local network by listening for their beacons. It sends nothing. It is thread-safe. */
public final class Discovery implements AutoCloseable {
    private static final long FORGET_NANOS = TimeUnit.SECONDS.toNanos(4);
    private static final int MAX_SERVERS = 32;

    /** A server that announced itself a moment ago. */
    public record Found(Endpoint endpoint, Beacon beacon) {}

    private record Sighting(Found found, long at) {}

    private final Map<String, Sighting> sightings = new TreeMap<>();
    private volatile @Nullable DatagramSocket socket;
    private volatile boolean closed;

    private Discovery() {}

    public static Discovery start() {
        Discovery discovery = new Discovery();
        Thread thread = new Thread(discovery::listen, "cycles-discovery");
        thread.setDaemon(true);
        thread.start();
        return discovery;
    }

    public synchronized List<Found> servers() {
        forgetSilent();
        return sightings.values().stream().map(Sighting::found).toList();
    }

    private void listen() {
        try (DatagramSocket opened = new DatagramSocket(null)) {
            socket = opened;
            opened.setReuseAddress(true);
            opened.bind(new InetSocketAddress(Beacon.PORT));
            while (!closed) {
                DatagramPacket packet = new DatagramPacket(new byte[256], 256);
                opened.receive(packet);
                Beacon.parse(new String(packet.getData(), 0, packet.getLength(), UTF_8))
                        .ifPresent(beacon -> add(packet.getAddress(), beacon));
            }
        } catch (IOException ignored) {
            // Closed, or the port cannot be had: the list stays empty, and typing an address still works.
        }
    }

    private synchronized void add(InetAddress sender, Beacon beacon) {
        forgetSilent();
        Endpoint endpoint = new Endpoint(sender.getHostAddress(), beacon.port());
        if (sightings.size() < MAX_SERVERS || sightings.containsKey(endpoint.toString())) {
            sightings.put(endpoint.toString(), new Sighting(new Found(endpoint, beacon), System.nanoTime()));
        }
    }

    private void forgetSilent() {
        long now = System.nanoTime();
        sightings.values().removeIf(last -> now - last.at() > FORGET_NANOS);
    }

    @Override
    public void close() {
        closed = true;
        DatagramSocket open = socket;
        if (open != null) {
            open.close();
        }
    }
}
