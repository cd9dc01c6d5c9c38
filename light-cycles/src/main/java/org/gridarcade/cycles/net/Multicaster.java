package org.gridarcade.cycles.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelOption;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.ComputerName;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.server.Room;

/**
 * Sends what goes to everyone: the classic multicast, and beacons. It uses the server's own socket, so that a client
 * can tell this server's datagrams from those of another on the same group.
 */
final class Multicaster {
    private final Channel channel;
    private final InetSocketAddress group;
    private final Adapter adapter;
    private final List<InetSocketAddress> subnets;
    private final Name host;
    private final Consumer<String> log;
    private boolean failing;

    Multicaster(Channel channel, Endpoint group, Adapter adapter, boolean lan, Consumer<String> log)
            throws IOException {
        this.channel = channel;
        this.group = group.resolve();
        this.adapter = adapter;
        this.log = log;
        subnets = Adapter.all().stream()
                // A window on this computer would list the server once more for each container's bridge.
                .filter(candidate -> lan && (!candidate.virtual() || candidate.equals(adapter)))
                .flatMap(candidate -> candidate.broadcast().stream())
                .map(broadcast -> new InetSocketAddress(broadcast, Beacon.PORT))
                .toList();
        host = Name.of(ComputerName.find().replaceFirst("^([^.]{1,16}).*", "$1"));
        try {
            channel.config().setOption(ChannelOption.IP_MULTICAST_IF, adapter.networkInterface());
            channel.config().setOption(ChannelOption.IP_MULTICAST_TTL, 1);
        } catch (ChannelException e) {
            throw new IOException("cannot multicast on " + adapter.name() + ": pass --no-multicast", e);
        }
    }

    void broadcast(String datagram) {
        channel.writeAndFlush(UdpService.packet(channel, datagram, group)).addListener(sent -> {
            if (!sent.isSuccess() && !failing) {
                log.accept("cannot multicast on " + adapter.name() + " ("
                        + sent.cause().getMessage() + "): the game goes on, but classic clients cannot see it");
            }
            failing = !sent.isSuccess();
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A beacon that is lost is followed by another.
    void beacon(int port, Room room) {
        Beacon beacon =
                new Beacon(port, host, room.state().phase(), room.riders().size(), room.players());
        subnets.forEach(subnet -> channel.writeAndFlush(UdpService.packet(channel, beacon.text(), subnet)));
    }
}
