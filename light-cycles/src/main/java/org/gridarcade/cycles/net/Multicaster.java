package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelOption;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.SendAdvice;
import org.gridarcade.cycles.protocol.Beacon;

/**
 * Sends what goes to everyone: the classic multicast, and beacons. It uses the server's own socket, so that a client
 * can tell this server's datagrams from those of another on the same group.
 */
final class Multicaster {
    private final Channel channel;
    private final InetSocketAddress group;
    private final SendMonitor broadcasts;
    private final Map<InetSocketAddress, SendMonitor> beacons;
    private final boolean canMulticast;

    /** Tells the operator when sends start to fail, and not again until one has succeeded. */
    private static final class SendMonitor implements ChannelFutureListener {
        private final Consumer<Throwable> report;
        private boolean failing;

        SendMonitor(Consumer<Throwable> report) {
            this.report = report;
        }

        @Override
        public void operationComplete(ChannelFuture sent) {
            if (!sent.isSuccess() && !failing) {
                report.accept(sent.cause());
            }
            failing = !sent.isSuccess();
        }
    }

    /**
     * Multicasts on {@code adapter}. If the system will not have that, the operator is told, and only beacons are sent.
     *
     * @param announceOn the adapters whose subnets get beacons
     */
    Multicaster(Channel channel, Endpoint group, Adapter adapter, List<Adapter> announceOn, Consumer<String> log) {
        this.channel = channel;
        this.group = group.resolve();
        List<InetSocketAddress> subnets = announceOn.stream()
                // A window on this computer would list the server once more for each container's bridge.
                .filter(candidate -> !candidate.virtual() || candidate.equals(adapter))
                .flatMap(candidate -> candidate.broadcast().stream())
                .map(broadcast -> new InetSocketAddress(broadcast, Beacon.PORT))
                .toList();
        Consumer<Throwable> reportNoMulticast = cause -> log.accept("cannot multicast on " + adapter.name() + " ("
                + cause.getMessage() + "): the game goes on, but classic clients cannot see it");
        broadcasts = new SendMonitor(reportNoMulticast);
        beacons = subnets.stream()
                .collect(Collectors.toMap(
                        subnet -> subnet,
                        subnet -> new SendMonitor(cause -> log.accept("cannot announce the server to "
                                + subnet.getHostString() + " (" + cause.getMessage()
                                + "), so windows there will not list it. " + SendAdvice.forThisComputer())),
                        (first, same) -> first));
        canMulticast = chooseInterface(channel, adapter, reportNoMulticast);
    }

    /** Windows refuses an adapter that has IPv6 switched off, because the socket serves both IP versions. */
    private static boolean chooseInterface(Channel channel, Adapter adapter, Consumer<Throwable> report) {
        try {
            channel.config().setOption(ChannelOption.IP_MULTICAST_IF, adapter.networkInterface());
            channel.config().setOption(ChannelOption.IP_MULTICAST_TTL, 1);
            return true;
        } catch (ChannelException | SocketException e) {
            report.accept(e);
            return false;
        }
    }

    boolean canMulticast() {
        return canMulticast;
    }

    void broadcast(String datagram) {
        if (canMulticast) {
            send(datagram, group, broadcasts);
        }
    }

    void beacon(Beacon beacon) {
        beacons.forEach((subnet, monitor) -> send(beacon.text(), subnet, monitor));
    }

    private void send(String datagram, InetSocketAddress recipient, SendMonitor monitor) {
        channel.writeAndFlush(UdpService.packet(channel, datagram, recipient)).addListener(monitor);
    }
}
