package org.gridarcade.cycles.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatagramGatewayTest {
    private static final InetSocketAddress HERE = new InetSocketAddress("127.0.0.1", 4000);
    private static final InetSocketAddress THERE = new InetSocketAddress("127.0.0.2", 4000);
    private static final String KEY = "ab".repeat(16);

    private final TestServer test = new TestServer(Schedule.STANDARD, 1);
    private final List<Map.Entry<InetSocketAddress, String>> sent = new ArrayList<>();
    private long now;
    private final DatagramGateway gateway =
            new DatagramGateway(test.server, (to, text) -> sent.add(Map.entry(to, text)), () -> now, new Random(1));

    private String last() {
        return sent.get(sent.size() - 1).getValue();
    }

    private String cookieOf(InetSocketAddress sender) {
        gateway.receive(sender, "LINK 1 " + "0".repeat(32) + " - 0 0");
        return last().split(" ")[2];
    }

    private void tick(int frames) {
        for (int i = 0; i < frames; i++) {
            now += Grid.FRAME_NANOS;
            test.tick(1);
            gateway.tick();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OKAY",
                "OKAY Ada:5",
                "FAILED no",
                "IDLE",
                "WAITING",
                "PLAYING",
                "GAME OVER Ada",
                "GAME OVER -",
                "Ada,1,2,on Bo,3,4,off",
                "RESET " + "abababababababababababababababab"
            })
    void whatAServerWouldSendIsNotAnswered(String datagram) {
        gateway.receive(HERE, datagram);

        assertThat(sent).isEmpty();
    }

    @Test
    void tenClientsAtFiftyRequestsASecondAreNeverLimited() {
        IntStream.range(0, 10).forEach(i -> test.wins.add(Score.of("é".repeat(16) + ":1000000")));
        for (int i = 0; i < 5000; i++) {
            now += 2_000_000;
            gateway.receive(HERE, "GET LEADERBOARD");
        }

        assertThat(sent).hasSize(5000);
    }

    @Test
    void aFloodIsDroppedAndDrawsFewBytesWhileOthersAreServed() {
        IntStream.range(0, 10).forEach(i -> test.wins.add(Score.of("é".repeat(16) + ":1000000")));
        String cookie = cookieOf(HERE);
        gateway.receive(HERE, "LINK 1 " + KEY + " " + cookie + " 0 0\nGAME STATE");
        sent.clear();
        for (int i = 0; i < 20_000; i++) {
            gateway.receive(HERE, "GET LEADERBOARD");
        }
        assertThat(sent.stream()
                        .mapToInt(entry -> Protocol.bytes(entry.getValue()))
                        .sum())
                .isBetween(200_000, 256_000);

        gateway.receive(THERE, "GAME STATE");
        assertThat(last()).isEqualTo("IDLE");
        gateway.receive(HERE, "LINK 1 " + KEY + " " + cookie + " 1 1\nGAME STATE");
        assertThat(last()).isEqualTo("FEED " + KEY + " 2 1\nIDLE");
    }

    @Test
    void noStreamGoesToAnAddressUntilItHasShownThatItReceives() {
        String cookie = cookieOf(HERE);
        gateway.receive(HERE, "LINK 1 " + KEY + " " + cookie + " 0 0\nHELLO 1");
        gateway.receive(THERE, "LINK 1 " + KEY + " " + cookie + " 0 1");
        gateway.receive(THERE, "LINK 1 " + "cd".repeat(16) + " " + cookie + " 0 0\nHELLO 1");
        tick(20);

        assertThat(sent)
                .filteredOn(entry -> entry.getKey().equals(THERE))
                .hasSize(2)
                .allMatch(entry -> entry.getValue().startsWith("COOKIE"));
    }

    @ParameterizedTest
    @CsvSource({"1, 8", "2, 8", "3, 16"})
    void whileGamesAreHeldBackAClientWithoutOneIsAnsweredAfterAPause(int requests, int frames) {
        test.server.reportLoad(1, true);
        String cookie = cookieOf(THERE);
        for (int room = 0; room < 9; room++) {
            String duel = "HELLO 1\nUSE line\nCREATE 2\nRIDE Ada any\nRIDE Bo any\nBEGIN";
            gateway.receive(THERE, "LINK 1 " + "%032d".formatted(room) + " " + cookie + " 0 0\n" + duel);
        }
        tick(2);
        assertThat(sent).anyMatch(entry -> entry.getValue().contains("WAIT busy"));
        String link = "LINK 1 " + KEY + " " + cookieOf(HERE);
        gateway.receive(HERE, link + " 0 0\nGAME STATE");
        String next = link + " 1 1" + "\nGAME STATE".repeat(requests);

        tick(frames - 1);
        sent.clear();
        gateway.receive(HERE, next);
        assertThat(sent).isEmpty();

        tick(1);
        gateway.receive(HERE, next);
        assertThat(last()).isEqualTo("FEED " + KEY + " " + (1 + requests) + " 1" + "\nIDLE".repeat(requests));
    }

    @Test
    void aRepeatedRequestIsAnsweredAtTheServersPaceNotTheClients() {
        String request = "LINK 1 " + KEY + " " + cookieOf(HERE) + " 0 0\nGAME STATE";
        sent.clear();
        for (int i = 0; i < 10; i++) {
            now += 25_000_000;
            gateway.receive(HERE, request);
        }
        assertThat(sent).hasSize(1);

        tick(1);

        assertThat(sent).map(Map.Entry::getValue).hasSize(2).containsOnly("FEED " + KEY + " 1 0\nIDLE");
    }

    @Test
    void theServersOwnStallIsNotALinksSilence() {
        String header = "LINK 1 " + KEY + " " + cookieOf(HERE);
        gateway.receive(HERE, header + " 0 0\nGAME STATE");
        now += 1200 * Grid.FRAME_NANOS;
        tick(1);

        gateway.receive(HERE, header + " 1 1\nGAME STATE");

        assertThat(last()).isEqualTo("FEED " + KEY + " 2 1\nIDLE");
    }

    @Test
    void aSchoolOfClassicClientsMayEachAskInEveryFrame() {
        for (int frame = 0; frame < 60; frame++) {
            IntStream.range(0, 250).forEach(client -> gateway.receive(HERE, "GAME STATE"));
            tick(1);
        }

        assertThat(sent).hasSize(60 * 250);
    }

    @Test
    void aSchoolOfLinksGetsIn() {
        Random keys = new Random(2);
        for (int client = 0; client < 250; client++) {
            InetSocketAddress sender = new InetSocketAddress(HERE.getAddress(), 5000 + client);
            gateway.receive(sender, "LINK 1 " + LinkMessage.secret(keys) + " " + cookieOf(sender) + " 0 0\nHELLO 1");

            assertThat(last()).contains("\nOKAY ");
        }
    }

    @Test
    void linksFromOneAddressAreLimitedAndSilentOnesForgotten() {
        String cookie = cookieOf(HERE);
        Random random = new Random(2);
        Runnable open =
                () -> gateway.receive(HERE, "LINK 1 " + LinkMessage.secret(random) + " " + cookie + " 0 0\nHELLO 1");
        IntStream.range(0, 513).forEach(i -> open.run());
        assertThat(last()).endsWith("too many connections from your address");

        tick(101);
        open.run();

        assertThat(last()).contains("\nOKAY ");
    }
}
