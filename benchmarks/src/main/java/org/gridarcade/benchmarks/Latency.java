package org.gridarcade.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;

/** Reply times beside a bare echo's, and how late broadcasts come, during a game of ten; then the same under abuse. */
public final class Latency {
    private static final Duration ROUND = Duration.ofSeconds(30);
    private static final long REQUEST_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final int JUNK_PER_MILLI = 30;

    private Latency() {}

    public static void main(String[] args) throws IOException {
        String options = "--players 10 --countdown 0 --launch-after 0 --time-limit 0";
        try (ChildProcess server = ChildProcess.server("256m", ChildProcess.scratchFile(), options);
                ChildProcess echo = ChildProcess.of(EchoServer.class);
                DatagramSocket socket = new DatagramSocket()) {
            socket.setSoTimeout(2000);
            for (int i = 0; i < Grid.MAX_RIDERS; i++) {
                time(socket, server, "ADD USER R" + i + " CYCLE COLOUR " + Colour.PALETTE.get(i));
            }
            measure("warming up", socket, server, echo);
            measure("quiet", socket, server, echo);
            CompletableFuture<Void> abuse =
                    CompletableFuture.runAsync(() -> abuse(server.address()), task -> new Thread(task).start());
            measure("abused", socket, server, echo);
            abuse.join();
        }
    }

    private static void measure(String label, DatagramSocket socket, ChildProcess server, ChildProcess echo)
            throws IOException {
        CompletableFuture<Histogram> broadcasts =
                CompletableFuture.supplyAsync(Latency::lateness, task -> new Thread(task).start());
        Histogram replies = new Histogram(3);
        Histogram echoes = new Histogram(3);
        for (int i = 0; !broadcasts.isDone(); i++) {
            String request = "USER R" + i % Grid.MAX_RIDERS + " TURN clockwise";
            replies.recordValue(time(socket, server, request));
            LockSupport.parkNanos(REQUEST_NANOS / 2);
            echoes.recordValue(time(socket, echo, request));
            LockSupport.parkNanos(REQUEST_NANOS / 2);
        }
        System.out.printf(
                "%-10s reply p99 %.3f ms, echo p99 %.3f ms, ratio %.1f; broadcast late p99 %.1f ms; heap %.1f MB%n",
                label,
                p99Millis(replies),
                p99Millis(echoes),
                p99Millis(replies) / p99Millis(echoes),
                p99Millis(broadcasts.join()),
                server.liveMegabytes());
    }

    static double p99Millis(Histogram nanos) {
        return nanos.getValueAtPercentile(99) / 1e6;
    }

    private static long time(DatagramSocket socket, ChildProcess to, String request) throws IOException {
        byte[] bytes = request.getBytes(UTF_8);
        DatagramPacket reply = new DatagramPacket(new byte[1024], 1024);
        long start = System.nanoTime();
        socket.send(new DatagramPacket(bytes, bytes.length, to.address()));
        socket.receive(reply);
        return System.nanoTime() - start;
    }

    private static Histogram lateness() {
        InetSocketAddress group = Endpoint.group(Protocol.DEFAULT_GROUP).resolve();
        try (MulticastSocket socket = new MulticastSocket(group.getPort())) {
            socket.joinGroup(group, NetworkInterface.getByInetAddress(InetAddress.getLoopbackAddress()));
            socket.setSoTimeout(2000);
            Histogram nanos = new Histogram(3);
            LatenessRecorder lateness = new LatenessRecorder(nanos);
            for (int frame = 0; frame < ROUND.toSeconds() * Grid.FRAMES_PER_SECOND; frame += 2) {
                socket.receive(new DatagramPacket(new byte[1024], 1024));
                lateness.arrived(frame, System.nanoTime());
            }
            lateness.settle();
            return nanos;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Junk from a second loopback address, and from there too a TCP peer that asks and asks but never reads. */
    private static void abuse(InetSocketAddress server) {
        InetSocketAddress other = new InetSocketAddress("127.0.0.2", 0);
        try (DatagramChannel junk = DatagramChannel.open().bind(other);
                SocketChannel deaf = SocketChannel.open().bind(other)) {
            deaf.connect(server);
            deaf.configureBlocking(false);
            ByteBuffer requests = UTF_8.encode("GET LEADERBOARD\n".repeat(100));
            ByteBuffer noise = UTF_8.encode("junk ".repeat(40));
            for (long start = System.nanoTime(); System.nanoTime() - start < ROUND.toNanos(); ) {
                for (int i = 0; i < JUNK_PER_MILLI; i++) {
                    junk.send(noise.rewind(), server);
                }
                deaf.write(requests.hasRemaining() ? requests : requests.rewind());
                LockSupport.parkNanos(REQUEST_NANOS);
            }
        } catch (IOException e) {
            System.out.println("the abuse was cut short: " + e.getMessage());
        }
    }
}
