package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.RoomView;

/** A client of a {@link TestServer} with the feature {@code line}. */
final class TestLineClient {
    private final TestServer test;
    private String secret;
    private TestServer.TestClient client;

    TestLineClient(TestServer test) {
        this.test = test;
        client = test.new TestClient();
        secret = client.ask("HELLO 1").split(" ")[1];
        must("USE codes line");
    }

    static TestLineClient riding(TestServer test, String name) {
        return new TestLineClient(test).must("RIDE " + name + " any");
    }

    /** Ticks until the condition holds, and returns how many frames that took. */
    static int framesUntil(TestServer test, BooleanSupplier condition) {
        int frames = 0;
        for (; !condition.getAsBoolean(); frames++) {
            assertThat(frames).as("frames waited").isLessThan(5000);
            test.tick(1);
        }
        return frames;
    }

    String ask(String request) {
        return client.ask(request);
    }

    TestLineClient must(String... requests) {
        for (String request : requests) {
            assertThat(ask(request)).as(request).startsWith("OKAY");
        }
        return this;
    }

    String create(String how) {
        return ask("CREATE " + how).split(" ")[1];
    }

    void disconnect() {
        client.connection.close();
    }

    /** Opens another connection, as a second tab does, and returns whether the server still knew the secret. */
    boolean reconnect() {
        client = test.new TestClient();
        String earlier = secret;
        secret = client.ask("HELLO 1 " + secret).split(" ")[1];
        must("USE codes line");
        return secret.equals(earlier);
    }

    /** The lines that have come, which are then forgotten. */
    List<String> takeLines() {
        List<String> lines = List.copyOf(client.lines);
        client.lines.clear();
        return lines;
    }

    List<String> heard(String keyword) {
        return client.lines.stream()
                .filter(line -> line.split(" ")[0].equals(keyword))
                .toList();
    }

    String latest(String keyword) {
        List<String> lines = heard(keyword);
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }

    /** The latest {@code POINTS}, without each row's rides, wins and team. */
    String points() {
        return latest("POINTS").replaceAll(",\\d+,\\d+,-", "");
    }

    /** The names in the latest {@code START}. */
    List<String> lastStarters() {
        return Stream.of(latest("START").split(" "))
                .skip(3)
                .map(rider -> rider.split(",")[0])
                .toList();
    }

    /** Ticks until this client hears such a line again, and returns how many frames that took. */
    int await(String keyword) {
        int before = count(keyword);
        return framesUntil(test, () -> count(keyword) > before);
    }

    RoomView view() {
        return client.view();
    }

    int count(String keyword) {
        return client.counts.getOrDefault(keyword, 0);
    }
}
