package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gridarcade.cycles.lan.QrCode;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebTest {
    private static final String UPGRADE = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

    private final TestServer test = new TestServer(Schedule.STANDARD, 1);
    private NetworkServer network;
    private int port;

    private NetworkServer start(WebSettings web) throws IOException {
        NetworkSettings settings = new NetworkSettings(0, false, Optional.empty(), Optional.empty(), Optional.of(web));
        return NetworkServer.start(settings, test.server, test::log);
    }

    @BeforeEach
    void startServer() throws IOException {
        test.server.setPlayers(3);
        network = start(new WebSettings(0, true, Optional.empty()));
        port = URI.create(network.webLink().orElseThrow()).getPort();
    }

    @AfterEach
    void stopServer() {
        network.close();
    }

    private List<String> get(String path, String headers, int lines) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream().write(("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .limit(lines)
                    .toList();
        }
    }

    @Test
    void aRoomsLinkIsServedUnderAStrictPolicy() throws IOException {
        assertThat(get("/link?room=k7qx2m", "Host: localhost\r\nConnection: close\r\n", 99))
                .anyMatch(line -> line.startsWith("content-security-policy: default-src 'none'; script-src 'self';"))
                .endsWith("http://127.0.0.1:" + port + "/?room=K7QX2M");
    }

    @ParameterizedTest
    @CsvSource({
        "/,200",
        "/qr.svg,200",
        "/nothing.js,404",
        "/../net/Site.class,404",
        "/link?room=%zz,400",
        "/link?room=<b>,400",
        "/ws,400"
    })
    void onlyTheClientsFilesAreServed(String path, int status) throws IOException {
        assertThat(get(path, "Host: localhost\r\n", 1).get(0)).contains(" " + status + " ");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:1,http://localhost:1,101",
        "192.0.2.7:1,http://192.0.2.7:1,101",
        "[::1]:1,,101",
        "localhost:1,http://other.example,403",
        "localhost:1,http://localhost:2,403",
        "localhost:1,null,403",
        "other.example:1,http://other.example:1,403",
        "localhost.other.example,,403"
    })
    void aWebSocketIsOnlyForTheServersOwnPageAndName(String host, String origin, int status) throws IOException {
        String headers = "Host: " + host + "\r\n" + (origin == null ? "" : "Origin: " + origin + "\r\n") + UPGRADE;

        assertThat(get("/ws", headers, 1).get(0)).contains(" " + status + " ");
    }

    @ParameterizedTest
    @CsvSource({
        "'',No match has finished in this room yet.",
        "?running,This match has no points yet.",
        "?room=k7qx2m,There is no room K7QX2M."
    })
    void missingResultsAreExplained(String query, String reason) throws IOException {
        assertThat(get("/results.csv" + query, "Host: localhost\r\n", 99))
                .startsWith("HTTP/1.1 404 Not Found")
                .endsWith(reason);
    }

    @ParameterizedTest
    @CsvSource({"2,'',.csv", "9,?room=main&running,-so-far.csv"})
    void aMatchsTableIsADownload(int target, String query, String ending) throws IOException {
        network.ask(server -> {
            server.setMatch(target);
            Server.Connection client = server.connect(new Peer() {
                @Override
                public void send(List<String> lines) {}

                @Override
                public void dismiss(String reason) {}
            });
            List.of("HELLO 1", "USE line", "RIDE Zoë any", "RIDE Bo any", "RIDE Cy any")
                    .forEach(client::handle);
            IntStream.rangeClosed(0, Schedule.STANDARD.countdownFrames() + 1).forEach(frame -> server.tick());
            for (String loser : List.of("Bo", "Cy")) {
                server.room().retire(Name.of(loser));
                server.tick();
            }
            return true;
        });

        assertThat(get("/results.csv" + query, "Host: localhost\r\nConnection: close\r\n", 99))
                .contains("content-type: text/csv; charset=utf-8")
                .anyMatch(line -> line.matches(".*attachment; filename=\"light-cycles-main-[-\\d]{10}" + ending + "\""))
                .containsSequence("\uFEFFplace,name,team,points,rides,wins", "1,\"Zoë\",,2,1,1");
    }

    private WebSocket open(WebSocket.Listener listener) {
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws"), listener)
                .join();
    }

    @Test
    void aWebSocketCarriesOneLineAMessage() {
        List<String> heard = new CopyOnWriteArrayList<>();
        WebSocket socket = open(new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                heard.add(text.toString());
                return WebSocket.Listener.super.onText(from, text, last);
            }
        });
        for (String request : List.of("x".repeat(600), "ADD USER Zoë CYCLE COLOUR red", "HELLO 1")) {
            socket.sendText(request, true).join();
        }

        await().until(() -> heard.contains("LOBBY 3 Zoë,#FF0000"));
        assertThat(heard).startsWith("FAILED a request is at most 512 bytes", "OKAY");
        socket.abort();
    }

    private WebSocket openUntil(CompletableFuture<Integer> closeCode) {
        return open(new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
                closeCode.complete(code);
                return null;
            }
        });
    }

    @Test
    void aMessageThatIsTooLongInFragmentsEndsTheConnection() {
        CompletableFuture<Integer> closeCode = new CompletableFuture<>();
        WebSocket socket = openUntil(closeCode);

        socket.sendText("x".repeat(5000), false).join().sendText("x".repeat(5000), true);

        assertThat(closeCode).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(1009);
    }

    /** The frames are an unmasked one, one that is not UTF-8, and the head of one of 65,535 bytes. */
    @ParameterizedTest
    @CsvSource({"810141,1002", "818100000000ff,1007", "81feffff00000000,1009"})
    void aBadFrameGetsOneCloseFrameWithItsCode(String frame, int code) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream()
                    .write(("GET /ws HTTP/1.1\r\nHost: localhost\r\n" + UPGRADE + "\r\n").getBytes(UTF_8));
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            assertThat(in.lines().takeWhile(line -> !line.isEmpty())).contains("HTTP/1.1 101 Switching Protocols");

            socket.getOutputStream().write(HexFormat.of().parseHex(frame));

            assertThat(in.read()).as("a close frame").isEqualTo(0x88);
            int length = in.read();
            assertThat(in.read() << 8 | in.read()).isEqualTo(code);
            assertThat(in.skip(length)).as("what is left").isEqualTo(length - 2);
        }
    }

    @Test
    void aServerThatStopsClosesItsWebSocketsProperly() {
        CompletableFuture<Integer> closeCode = new CompletableFuture<>();
        openUntil(closeCode).sendText("ADD USER Ada CYCLE COLOUR red", true);
        await().until(() -> network.ask(server -> server.room().riders().size() == 1));

        network.close();

        assertThat(closeCode).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(WebSocket.NORMAL_CLOSURE);
    }

    @Test
    void aHandshakeWithoutAVersionIsRefused() throws IOException {
        assertThat(get("/ws", "Host: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n", 1))
                .containsExactly("HTTP/1.1 400 Bad Request");
    }

    @Test
    void aWebSocketThatPingsWithoutEndIsClosed() {
        Limits limits = test.server.limits();
        limits.set(Limit.ADDRESS_REQUESTS, 1);
        EmbeddedChannel channel = new EmbeddedChannel(new ControlFrameGuard(
                InetAddress.getLoopbackAddress(),
                new AddressRateLimiter(limits, Limit.ADDRESS_REQUESTS, TimeUnit.SECONDS)));
        channel.writeInbound(new PingWebSocketFrame());
        assertThat(channel.isOpen()).isTrue();

        IntStream.range(0, 100)
                .filter(i -> channel.isOpen())
                .forEach(i -> channel.writeInbound(new PingWebSocketFrame()));

        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void newQrCodesAreLimitedButKnownOnesAreNot() {
        test.server.limits().set(Limit.QR_CODES, 5);
        Pages pages = new Pages(test.server);
        IntConsumer ask = room -> pages.find(
                new QueryStringDecoder("/qr.svg?room=" + room), "http://a/", InetAddress.getLoopbackAddress());
        IntStream.range(0, 100).forEach(i -> ask.accept(100_000));

        assertThatThrownBy(() -> IntStream.range(100_001, 102_000).forEach(ask)).hasMessageContaining("slow down");
    }

    @Test
    void behindAProxyThePublicNameIsOursAndLimitsFollowTheRealClient() throws IOException {
        HostPolicy hostPolicy =
                new HostPolicy("pi.lan", "192.0.2.7", Optional.of(URI.create("https://cycles.example")));
        InetAddress stranger = InetAddress.getByName("192.0.2.9");

        assertThat(List.of("Cycles.example", "pi.local:24080", "pi")).allMatch(hostPolicy::isOwnHost);
        assertThat(hostPolicy.isOwnOrigin("https://cycles.example", "127.0.0.1:24080"))
                .isTrue();
        assertThat(hostPolicy.isProxy(InetAddress.getLoopbackAddress())).isTrue();
        assertThat(hostPolicy.isProxy(stranger)).isFalse();
        assertThat(hostPolicy.link(1)).isEqualTo("https://cycles.example/");
        assertThat(hostPolicy.clientAddress(InetAddress.getLoopbackAddress(), List.of("192.0.2.1, 192.0.2.9")))
                .isEqualTo(stranger);
        assertThat(hostPolicy.clientAddress(stranger, List.of("192.0.2.1"))).isEqualTo(stranger);
    }

    @Test
    void aWebPortInUseIsAnErrorOnlyIfItWasAskedFor() throws IOException {
        assertThatThrownBy(() -> start(new WebSettings(port, true, Optional.empty())))
                .hasMessageContaining("--web-port");
        try (NetworkServer second = start(new WebSettings(port, false, Optional.empty()))) {
            assertThat(second.webLink()).isPresent().isNotEqualTo(network.webLink());
        }
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1", "::1"})
    void aPortThatIsHeldInOneIpVersionIsNotShared(InetAddress held) throws IOException {
        try (ServerSocket other = new ServerSocket(0, 1, held);
                NetworkServer second = start(new WebSettings(other.getLocalPort(), false, Optional.empty()))) {
            assertThat(URI.create(second.webLink().orElseThrow()).getPort()).isNotEqualTo(other.getLocalPort());

            NetworkSettings game = new NetworkSettings(
                    other.getLocalPort(), false, Optional.empty(), Optional.empty(), Optional.empty());
            assertThatThrownBy(() -> NetworkServer.start(game, test.server, test::log))
                    .as("the failure on which a window that hosts takes another port")
                    .isInstanceOf(BindException.class);
        }
    }

    @Test
    void aProxyNeedPassOnOnlyTheHostsName() throws IOException {
        network.close();
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        network = start(new WebSettings(port, true, Optional.of(URI.create("https://cycles.example:8443"))));
        String host = "Host: cycles.example\r\n";

        assertThat(get("/ws", host + "Origin: https://cycles.example:8443\r\n" + UPGRADE, 1)
                        .get(0))
                .contains(" 101 ");
        assertThat(get("/link", host + "Connection: close\r\n", 99))
                .anyMatch(line -> line.contains(" wss://cycles.example:8443;"));
    }

    @Test
    void theConsolesQrCodeScans() throws Exception {
        QrCode code = new QrCode("http://192.0.2.7:24080/");
        List<String> rows = code.textLines();
        BitMatrix modules = new BitMatrix(code.size() - 8);
        for (int y = 4; y < code.size() - 4; y++) {
            for (int x = 4; x < code.size() - 4; x++) {
                if ((y % 2 == 0 ? "▄ " : "▀ ").indexOf(rows.get(y / 2).charAt(x)) >= 0) {
                    modules.set(x - 4, y - 4);
                }
            }
        }

        assertThat(new Decoder().decode(modules).getText()).isEqualTo("http://192.0.2.7:24080/");
    }
}
