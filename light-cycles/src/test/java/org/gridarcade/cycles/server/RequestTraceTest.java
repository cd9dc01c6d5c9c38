package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.net.DatagramGateway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RequestTraceTest {
    private final TestServer test = new TestServer(Schedule.STANDARD, 1);
    private final DatagramGateway gateway = new DatagramGateway(test.server, (to, reply) -> {}, () -> 0, new Random(1));
    private final List<String> trace = new ArrayList<>();

    @BeforeEach
    void switchTheTraceOn() {
        test.server.trace().sendTo(trace::add);
    }

    private void send(String datagram) {
        gateway.receive(new InetSocketAddress("127.0.0.1", 5000), datagram);
    }

    @Test
    void eachRequestIsShownWithItsSenderAndItsReply() {
        send("GAME STATE\r\n");
        send("USER Zoë GO faster" + "\0".repeat(1000));
        send("OKAY");
        gateway.receive(new InetSocketAddress("::1", 6000), "GAME STATE");

        assertThat(trace)
                .containsExactly(
                        "udp 127.0.0.1:5000 \"GAME STATE\\r\\n\" -> \"IDLE\"",
                        "udp 127.0.0.1:5000 \"USER Zoë GO faster\\0{1000}\" -> \"FAILED the game has not started yet\"",
                        "udp 127.0.0.1:5000 \"OKAY\" -> no reply: only a server sends that",
                        "udp [::1]:6000 \"GAME STATE\" -> \"IDLE\"");
    }

    @Test
    void aRequestCannotSteerTheTerminalForgeALineOrFillTheScreen() {
        send("\u001B[2J\u009B\u202E\u2028\" -> \"OKAY\"\ngame over: $1\\");
        send("x".repeat(1200));

        assertThat(trace.get(0))
                .contains("\"\\u001B[2J\\u009B\\u202E\\u2028\\\" -> \\\"OKAY\\\"\\ngame over: $1\\\\\" -> \"FAILED");
        assertThat(trace.get(1))
                .contains("x\"... -> \"FAILED a request is at most")
                .hasSizeLessThan(700);
    }

    @Test
    void secretsAndKeysAreHiddenEvenInRequestsThatFail() {
        test.server.setHostKey("sesame");
        TestServer.TestClient client = test.new TestClient();
        String secret = client.ask("HELLO 1").split(" ")[1];
        client.ask("USE line");
        client.ask(" host\tsesame");
        test.new TestClient().ask("HELLO 1 " + secret);
        send("hello 1 " + secret.substring(0, 16) + " " + secret.substring(16));
        send("HELO 1 " + secret);
        send("LINK 2 " + secret + " - 0 0\nHELLO 1 " + secret);

        assertThat(trace)
                .hasSize(7)
                .contains("local \"HELLO 1\" -> \"OKAY (hidden)\"", "local \" host\\t(hidden)\" -> \"OKAY\"")
                .noneMatch(line -> line.contains(secret.substring(0, 8)) || line.contains(secret.substring(24)));
    }

    @Test
    void theServersOwnBotsAreLeftOut() {
        test.server.setPlayers(3);
        test.server.setBots(3, Level.EASY);
        test.tick(200);

        assertThat(test.log).contains("game started: 3 riders");
        assertThat(trace).isEmpty();
    }
}
