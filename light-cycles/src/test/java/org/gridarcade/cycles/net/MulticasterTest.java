package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.DefaultChannelConfig;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.util.ReferenceCountUtil;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.lan.Adapter;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.SendAdvice;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Protocol;
import org.junit.jupiter.api.Test;

/** Channels without a socket stand in for systems that refuse. */
class MulticasterTest {
    private static final Beacon BEACON = new Beacon(Protocol.DEFAULT_PORT, Name.of("pi"), Phase.WAITING, 1, 3);

    private final List<String> log = new ArrayList<>();

    private Multicaster multicaster(EmbeddedChannel channel) throws SocketException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        String name = NetworkInterface.getByInetAddress(loopback).getName();
        Adapter adapter = new Adapter(name, loopback, Optional.of(loopback), false);
        return new Multicaster(channel, Endpoint.group(Protocol.DEFAULT_GROUP), adapter, List.of(adapter), log::add);
    }

    @Test
    void whenTheInterfaceIsRefusedOnlyTheBroadcastIsLeftOut() throws SocketException {
        EmbeddedChannel channel = new EmbeddedChannel() {
            @Override
            public ChannelConfig config() {
                return new DefaultChannelConfig(this) {
                    @Override
                    public <T> boolean setOption(ChannelOption<T> option, T value) {
                        throw new ChannelException("Invalid argument: setsockopt");
                    }
                };
            }
        };
        Multicaster multicaster = multicaster(channel);

        multicaster.broadcast("Ada,10,10,on");
        multicaster.beacon(BEACON);

        assertThat(multicaster.canMulticast()).isFalse();
        assertThat(log).singleElement().asString().contains("setsockopt", "the game goes on");
        assertThat(channel.outboundMessages())
                .extracting(packet -> ((DatagramPacket) packet).recipient().getPort())
                .containsExactly(Beacon.PORT);
        channel.finishAndReleaseAll();
    }

    @Test
    void beaconsThatCannotBeSentAreReportedOnceWithAdvice() throws SocketException {
        Multicaster multicaster = multicaster(new EmbeddedChannel(new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise sent) {
                ReferenceCountUtil.release(packet);
                sent.setFailure(new NoRouteToHostException("No route to host"));
            }
        }));

        multicaster.beacon(BEACON);
        multicaster.beacon(BEACON);

        assertThat(log).singleElement().asString().contains("No route to host", SendAdvice.forThisComputer());
    }
}
