package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import io.netty.channel.IoEventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UdpSocketTest {
    private final IoEventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final List<String> received = new CopyOnWriteArrayList<>();
    private UdpSocket socket;
    private InetSocketAddress address;

    @BeforeEach
    void listen() throws IOException {
        socket = UdpSocket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), socket.port());
        socket.receiveOn(loop, (sender, datagram) -> {
            received.add(datagram);
            if (datagram.equals("fail")) {
                throw new NoClassDefFoundError("as the test intends");
            }
        });
    }

    @AfterEach
    void endLoop() {
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    @Test
    void aDatagramKeepsNothingOfALongerOneBeforeIt() throws IOException {
        List<String> datagrams = List.of("ADD USER Zoë red", "GAME STATE", "");
        for (String datagram : datagrams) {
            socket.send(datagram, address);
        }

        await().until(() -> received.size() == datagrams.size());
        assertThat(received).isEqualTo(datagrams);
    }

    @Test
    void aRequestThatFailsDoesNotEndTheLoop() throws IOException {
        socket.send("fail", address);
        socket.send("GAME STATE", address);

        await().until(() -> received.size() == 2);
        assertThat(loop.isShuttingDown()).isFalse();
    }

    @Test
    void thePortIsHeldUntilTheLoopEnds() {
        assertThatIOException().isThrownBy(() -> UdpSocket.bind(address));

        endLoop();

        assertThatIOException().isThrownBy(() -> socket.send("GAME STATE", address));
    }

    @ParameterizedTest
    @CsvSource({"8000000,[4194304]", "1800000,[1048576]", "0,[]"})
    void aSystemThatRefusesALargeBufferIsAskedForLess(int limit, String expected) {
        List<Integer> granted = new ArrayList<>();

        UdpSocket.enlarge(bytes -> {
            if (bytes > limit) {
                throw new SocketException("No buffer space available");
            }
            granted.add(bytes);
        });

        assertThat(granted).hasToString(expected);
    }
}
