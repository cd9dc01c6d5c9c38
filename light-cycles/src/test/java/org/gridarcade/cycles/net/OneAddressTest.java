package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Many clients behind one address, on real loopback sockets. */
class OneAddressTest {
    private static final int SCHOOL = 250;

    private final TestServer test = new TestServer(Schedule.STANDARD, 1);
    private final HttpClient browser = HttpClient.newHttpClient();
    private final List<Socket> sockets = new ArrayList<>();
    private NetworkServer network;
    private int webPort;

    private void start() throws IOException {
        Optional<WebSettings> web = Optional.of(new WebSettings(0, true, Optional.empty()));
        network = NetworkServer.start(
                new NetworkSettings(0, false, Optional.empty(), Optional.empty(), web), test.server, test::log);
        webPort = URI.create(network.webLink().orElseThrow()).getPort();
    }

    @AfterEach
    void stop() throws IOException {
        network.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    /** Sends text on a new connection, which stays open, and returns the lines that come back. */
    private Stream<String> send(int port, String text) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        sockets.add(socket);
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1)).lines();
    }

    private static String head(String path) {
        return "HEAD " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
    }

    private String replyToHelloOnWebSocket() {
        CompletableFuture<String> reply = new CompletableFuture<>();
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                reply.complete(text.toString());
                return WebSocket.Listener.super.onText(from, text, last);
            }
        };
        browser.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + webPort + "/ws"), listener)
                .thenAccept(socket -> socket.sendText("HELLO 1", true));
        assertThat(reply).succeedsWithin(Duration.ofSeconds(30));
        return reply.join();
    }

    @Test
    @Tag("slow")
    void aSchoolLoadsThePageAndItsQrCodesAndGetsIn() throws IOException {
        start();
        for (int pupil = 0; pupil < SCHOOL; pupil++) {
            for (int connection = 0; connection < 6; connection++) {
                assertThat(send(webPort, head("/icon.svg").repeat(10))
                                .filter(line -> line.startsWith("HTTP/"))
                                .limit(10))
                        .hasSize(10)
                        .containsOnly("HTTP/1.1 200 OK");
            }
            assertThat(send(webPort, head("/qr.svg?room=" + (100_000 + pupil))).findFirst())
                    .contains("HTTP/1.1 200 OK");
            assertThat(replyToHelloOnWebSocket()).startsWith("OKAY");
        }

        assertThat(network.<List<String>>ask(server -> List.copyOf(test.log)))
                .noneMatch(line -> line.contains("limit"));
    }

    @Test
    void aBrowserPastTheLimitIsToldWhyAndTheOperatorIsToldOnce() throws IOException {
        test.server.limits().set(Limit.ADDRESS_CLIENTS, 1);
        start();
        assertThat(send(network.address().port(), "GAME STATE\n").findFirst()).contains("IDLE");

        assertThat(List.of(replyToHelloOnWebSocket(), replyToHelloOnWebSocket()))
                .containsOnly("FAILED too many connections from your address");
        assertThat(network.<List<String>>ask(server -> List.copyOf(test.log)))
                .containsOnlyOnce("limit reached: address-clients=1; raise it with --limit address-clients=N");
    }

    @Test
    void aPageThatIsPastTheLimitSaysWhy() throws IOException {
        test.server.limits().set(Limit.ADDRESS_PAGE_CONNECTIONS, 1);
        start();
        assertThat(send(webPort, head("/")).findFirst()).contains("HTTP/1.1 200 OK");

        assertThat(send(webPort, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
                .startsWith("HTTP/1.1 503 Service Unavailable")
                .endsWith("too many pages are loading from your address: try again in a moment");
    }
}
