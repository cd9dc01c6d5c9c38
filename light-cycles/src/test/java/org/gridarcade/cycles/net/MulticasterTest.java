package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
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

/** Senders without a socket stand in for systems that refuse. */
class MulticasterTest {
    private static final Beacon BEACON = new Beacon(Protocol.DEFAULT_PORT, Name.of("pi"), Phase.WAITING, 1, 3);

    private final List<String> log = new ArrayList<>();

    private Multicaster multicaster(DatagramSender socket) throws SocketException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        String name = NetworkInterface.getByInetAddress(loopback).getName();
        Adapter adapter = new Adapter(name, loopback, Optional.of(loopback), false);
        return new Multicaster(socket, Endpoint.group(Protocol.DEFAULT_GROUP), adapter, List.of(adapter), log::add);
    }

    @Test
    void whenTheInterfaceIsRefusedOnlyTheBroadcastIsLeftOut() throws SocketException {
        List<Integer> ports = new ArrayList<>();
        Multicaster multicaster = multicaster(new DatagramSender() {
            @Override
            public void send(String datagram, InetSocketAddress recipient) {
                ports.add(recipient.getPort());
            }

            @Override
            public void multicastOn(NetworkInterface networkInterface) throws IOException {
                throw new SocketException("Invalid argument: setsockopt");
            }
        });

        multicaster.broadcast("Ada,10,10,on");
        multicaster.beacon(BEACON);

        assertThat(multicaster.canMulticast()).isFalse();
        assertThat(log).singleElement().asString().contains("setsockopt", "the game goes on");
        assertThat(ports).containsExactly(Beacon.PORT);
    }

    @Test
    void beaconsThatCannotBeSentAreReportedOnceWithAdvice() throws SocketException {
        Multicaster multicaster = multicaster(new DatagramSender() {
            @Override
            public void send(String datagram, InetSocketAddress recipient) throws IOException {
                throw new NoRouteToHostException("No route to host");
            }

            @Override
            public void multicastOn(NetworkInterface networkInterface) {}
        });

        multicaster.beacon(BEACON);
        multicaster.beacon(BEACON);

        assertThat(log).singleElement().asString().contains("No route to host", SendAdvice.forThisComputer());
    }
}
