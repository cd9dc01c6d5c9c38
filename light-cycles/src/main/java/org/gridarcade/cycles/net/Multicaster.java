package org.gridarcade.cycles.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.SendAdvice;
import org.gridarcade.cycles.protocol.Beacon;

/**
 * Sends what goes to everyone: the classic multicast, and beacons. It uses the server's own socket, so that a client
 * can tell this server's datagrams from those of another on the same group.
 */
final class Multicaster {
    private final DatagramSender socket;
    private final Destination group;
    private final List<Destination> subnets;
    private final boolean canMulticast;

    /** Where datagrams go. The operator is told when sends start to fail, and not again until one has succeeded. */
    private final class Destination {
        private final InetSocketAddress address;
        private final Consumer<IOException> report;
        private boolean failing;

        Destination(InetSocketAddress address, Consumer<IOException> report) {
            this.address = address;
            this.report = report;
        }

        void send(String datagram) {
            try {
                socket.send(datagram, address);
                failing = false;
            } catch (IOException e) {
                if (!failing) {
                    report.accept(e);
                }
                failing = true;
            }
        }
    }

    /**
     * Multicasts on {@code adapter}. If the system will not have that, the operator is told, and only beacons are sent.
     *
     * @param announceOn the adapters whose subnets get beacons
     */
    Multicaster(
            DatagramSender socket, Endpoint group, Adapter adapter, List<Adapter> announceOn, Consumer<String> log) {
        this.socket = socket;
        Consumer<IOException> reportNoMulticast = cause -> log.accept("cannot multicast on " + adapter.name() + " ("
                + cause.getMessage() + "): the game goes on, but classic clients cannot see it");
        this.group = new Destination(group.resolve(), reportNoMulticast);
        subnets = announceOn.stream()
                // A window on this computer would list the server once more for each container's bridge.
                .filter(candidate -> !candidate.virtual() || candidate.equals(adapter))
                .flatMap(candidate -> candidate.broadcast().stream())
                .distinct()
                .map(subnet -> new Destination(
                        new InetSocketAddress(subnet, Beacon.PORT),
                        cause -> log.accept("cannot announce the server to " + subnet.getHostAddress() + " ("
                                + cause.getMessage() + "), so windows there will not list it. "
                                + SendAdvice.forThisComputer())))
                .toList();
        canMulticast = chooseInterface(socket, adapter, reportNoMulticast);
    }

    /** Windows refuses an adapter that has IPv6 switched off, because the socket serves both IP versions. */
    private static boolean chooseInterface(DatagramSender socket, Adapter adapter, Consumer<IOException> report) {
        try {
            socket.multicastOn(adapter.networkInterface());
            return true;
        } catch (IOException e) {
            report.accept(e);
            return false;
        }
    }

    boolean canMulticast() {
        return canMulticast;
    }

    void broadcast(String datagram) {
        if (canMulticast) {
            group.send(datagram);
        }
    }

    void beacon(Beacon beacon) {
        subnets.forEach(subnet -> subnet.send(beacon.text()));
    }
}
