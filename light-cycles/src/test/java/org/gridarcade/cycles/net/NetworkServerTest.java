package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real sockets, on loopback and without multicast. */
class NetworkServerTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final TestServer test = new TestServer(new Schedule(0, new Timing(0, 0), 0), 1);
    private NetworkServer network;

    private NetworkServer start(int port) throws IOException {
        return NetworkServer.start(
                new NetworkSettings(port, false, Optional.empty(), Optional.empty(), Optional.empty()),
                test.server,
                test::log);
    }

    @BeforeEach
    void startServer() throws IOException {
        test.server.room().setPlayers(3);
        network = start(0);
    }

    @AfterEach
    void stopServer() {
        network.close();
    }

    private String udp(String request) throws IOException {
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.setSoTimeout(10_000);
            byte[] bytes = request.getBytes(UTF_8);
            socket.send(new DatagramPacket(
                    bytes, bytes.length, LOOPBACK, network.address().port()));
            DatagramPacket reply = new DatagramPacket(new byte[1024], 1024);
            socket.receive(reply);
            return new String(reply.getData(), 0, reply.getLength(), UTF_8);
        }
    }

    private Socket tcp() throws IOException {
        Socket socket = new Socket(LOOPBACK, network.address().port());
        socket.setSoTimeout(10_000);
        return socket;
    }

    private static List<String> talk(Socket socket, String text, int replies) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .limit(replies)
                .toList();
    }

    @Test
    void aUdpSeatBelongsToTheAddressWhateverThePort() throws IOException {
        assertThat(udp("ADD USER Zoë CYCLE COLOUR red")).isEqualTo("OKAY");
        udp("ADD USER Bo CYCLE COLOUR blue");
        udp("ADD USER Cy CYCLE COLOUR lime");

        assertThat(udp("USER Zoë TURN clockwise\n")).isEqualTo("OKAY");
        assertThat(udp("x".repeat(5000))).isEqualTo("FAILED a request is at most 512 bytes");
    }

    @Test
    void tcpAnswersEachLineInOrderEvenAfterOneThatIsTooLong() throws IOException {
        try (Socket socket = tcp()) {
            assertThat(talk(socket, "GAME STATE\r\n" + "x".repeat(50_000) + "\nGET LEADERBOARD\n", 3))
                    .containsExactly("WAITING", "FAILED a request is at most 512 bytes", "OKAY");
        }
    }

    @Test
    void aClosedConnectionFreesItsSeat() throws IOException {
        try (Socket socket = tcp()) {
            assertThat(talk(socket, "ADD USER Ada CYCLE COLOUR red\n", 1)).containsExactly("OKAY");
        }

        await().until(() -> network.ask(server -> server.room().riders().isEmpty()));
    }

    @Test
    void aWebPageCannotPostRequests() throws IOException {
        try (Socket socket = tcp()) {
            assertThat(talk(socket, "POST / HTTP/1.1\r\n\r\nADD USER Ada CYCLE COLOUR red\n", 1))
                    .isEmpty();
        }
        assertThat(network.<List<String>>ask(server -> List.copyOf(test.log))).isEmpty();
    }

    @Test
    void norCanItWithAPathThatIsTooLongToRead() throws IOException {
        String post = "POST /" + "a".repeat(600) + " HTTP/1.1\r\nHost: a\r\n\r\nADD USER Ada CYCLE COLOUR red\n";
        try (Socket socket = tcp()) {
            assertThat(talk(socket, post, 4)).doesNotContain("OKAY");
        }
        assertThat(network.<List<String>>ask(server -> List.copyOf(test.log))).isEmpty();
    }

    @Test
    void connectionsFromOneAddressAreLimited() throws IOException {
        List<Socket> sockets = new ArrayList<>();
        for (int i = 0; i < 512; i++) {
            sockets.add(tcp());
            assertThat(talk(sockets.get(i), "GAME STATE\n", 1)).containsExactly("WAITING");
        }

        try (Socket oneTooMany = tcp()) {
            assertThat(talk(oneTooMany, "", 2)).containsExactly("FAILED too many connections from your address");
        }
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void aPortInUseIsReportedWithTheRemedy() {
        assertThatThrownBy(() -> start(network.address().port()))
                .hasMessageContainingAll("port " + network.address().port(), "--port");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "127.0.0.1"})
    void aClientJoinsByNameOrAddressAndHearsWhenTheServerStops(String host) {
        try (Client client = Client.connect(new Endpoint(host, network.address().port()))) {
            pollUntil(client, () -> client.room().may(Action.RIDE));
            client.send(new Request.Ride(Name.of("Ada"), Optional.of(Colour.of("red"))), reply -> {});
            pollUntil(client, () -> client.room().lobby().riders().size() == 1);

            network.close();

            pollUntil(client, () -> client.status() == Client.Status.CLOSED);
            assertThat(client.problem()).contains("The server ended the connection: it was shut down.");
        }
    }

    private static void pollUntil(Client client, BooleanSupplier condition) {
        await().pollInSameThread().pollInterval(Duration.ofMillis(5)).until(() -> {
            client.poll();
            return condition.getAsBoolean();
        });
    }
}
