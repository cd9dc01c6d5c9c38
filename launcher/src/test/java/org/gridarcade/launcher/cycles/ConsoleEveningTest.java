package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.net.WebSettings;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.launcher.cycles.RunningServer.ServerConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher runs the main room from the console. */
class ConsoleEveningTest {
    private static final String STRANGER = "192.0.2.9";

    @TempDir
    Path folder;

    private final List<String> trace = new CopyOnWriteArrayList<>();
    private RunningServer hosted;
    private List<String> banner;

    private void start(Optional<URI> publicUrl) throws IOException {
        ServerConfig config = new ServerConfig(
                new MainRoomPlayers(3, 0, Level.EASY),
                new Schedule(0, Timing.STANDARD, 10_000),
                new NetworkSettings(
                        0, false, Optional.empty(), Optional.empty(), Optional.of(new WebSettings(0, true, publicUrl))),
                folder.resolve("board.txt"),
                1,
                Optional.empty(),
                Map.of(),
                OptionalInt.empty());
        hosted = RunningServer.start(config, server -> server.trace().sendTo(trace::add), line -> {});
        banner = Banner.of(hosted, config, UTF_8, false);
    }

    @AfterEach
    void stop() {
        hosted.close();
    }

    private List<String> type(String... commands) {
        List<String> out = new ArrayList<>();
        new ServerConsole(hosted, text -> out.addAll(text.lines().toList()))
                .run(new StringReader(String.join("\n", commands)));
        return out;
    }

    /** Connects a new player, and returns the reply to their request. */
    private String ask(String from, String request) {
        List<String> heard = new CopyOnWriteArrayList<>();
        Peer peer = new Peer() {
            @Override
            public void send(List<String> lines) {
                heard.addAll(lines);
            }

            @Override
            public void dismiss(String reason) {}

            @Override
            public String address() {
                return from;
            }
        };
        return hosted.network().ask(server -> {
            Server.Connection client = server.connect(peer);
            List.of("HELLO 1", "USE line").forEach(client::handle);
            heard.clear();
            client.handle(request);
            return heard.get(0);
        });
    }

    private void join(String... names) {
        for (String name : names) {
            assertThat(ask(STRANGER, "RIDE " + name + " any")).startsWith("OKAY");
        }
    }

    private static String key(List<String> lines, String page) {
        String link = lines.stream()
                .filter(line -> line.startsWith("Host in a browser: "))
                .findFirst()
                .orElseThrow();
        assertThat(link).matches("Host in a browser: " + page + "#host=\\p{XDigit}{32}");
        return link.replaceAll(".*=", "");
    }

    @Test
    void theBannersLinkWorksOnlyFromThisComputerAndIsNeverTraced() throws IOException {
        start(Optional.empty());
        String key = key(banner, hosted.network().webLink().orElseThrow());

        assertThat(ask(STRANGER, "HOST " + key)).startsWith("FAILED");
        assertThat(ask("127.0.0.1", "HOST " + key)).isEqualTo("OKAY");
        assertThat(ask(InetAddress.getByName("::1").getHostAddress(), "HOST " + key))
                .isEqualTo("OKAY");
        ask(STRANGER, "HOTS " + key);
        assertThat(trace).anyMatch(line -> line.contains("HOST")).noneMatch(line -> line.contains(key));
    }

    @Test
    void theCommandsLinkWorksOnceAndCancelsTheOneBefore() throws IOException {
        start(Optional.empty());
        String page = hosted.network().webLink().orElseThrow();
        String cancelled = key(type("host"), page);
        String key = key(type("host"), page);

        assertThat(ask(STRANGER, "HOST " + cancelled)).startsWith("FAILED");
        assertThat(ask(STRANGER, "HOST " + key)).isEqualTo("OKAY");
        assertThat(ask(STRANGER, "HOST " + key)).startsWith("FAILED");
    }

    @Test
    void behindAProxyLoopbackIsNotTrusted() throws IOException {
        start(Optional.of(URI.create("https://cycles.example")));
        String key = key(banner, "https://cycles.example/");

        assertThat(ask(STRANGER, "HOST " + key)).isEqualTo("OKAY");
        assertThat(ask("127.0.0.1", "HOST " + key)).startsWith("FAILED");
    }

    @Test
    void theOperatorHoldsLocksAndMakesTeams() throws IOException {
        start(Optional.empty());
        type("hold", "players 4");
        join("Ada", "Bo", "Cy", "Pest");

        assertThat(type(
                        "start",
                        "kick Pest",
                        "lock",
                        "team Ada 1",
                        "teams 2",
                        "team Ada squares",
                        "team Bo 2",
                        "team Cy 1",
                        "team Cy Stars",
                        "rules RUSH",
                        "hold maybe"))
                .containsExactly(
                        "Cannot do that: the room is on hold: end the hold first.",
                        "Pest is out until you type allow Pest.",
                        "Locked: nobody new can ride until you type lock off.",
                        "Cannot do that: there are no teams: make some with teams N.",
                        "The teams are Circles, Squares.",
                        "Ada is with the Squares.",
                        "Bo is with the Squares.",
                        "Cy is with the Circles.",
                        "Cannot do that: after the name, give one of Circles, Squares, or 1 to 2.",
                        "The rules are rush, from the next game on.",
                        "Cannot do that: that command takes on or off.");
        assertThat(ask(STRANGER, "RIDE Late any")).startsWith("FAILED");
        assertThat(type("status"))
                .contains("Rules: rush; hold: on; lock: on", "Barred: Pest", "Circles: Cy")
                .anyMatch(line -> line.matches("Squares: (Ada, Bo|Bo, Ada)"));
        assertThat(type("hold off", "lock off", "status")).contains("Rules: rush; hold: off; lock: off");
    }

    @Test
    void resultsAreSavedButNeverOverAFile() throws IOException {
        start(Optional.empty());
        assertThat(type("results")).singleElement().asString().contains("no match is being played");
        type("match 2");
        join("Zoë", "Bo", "Cy");
        await().until(() -> hosted.network().ask(server -> server.room().isRiding(Name.of("Zoë"))));
        type("kick Bo", "kick Cy");
        await().until(() -> type("status").contains("Last champion: Zoë"));
        Path file = folder.resolve("class 7b.csv");
        Path taken = Files.writeString(folder.resolve("taken.csv"), "marks");

        assertThat(type("match 5", "results '" + file + "'", "results " + taken))
                .contains(
                        "First to 2; rounds played: 1; champion: Zoë",
                        "Saved the results as " + file,
                        "Cannot do that: " + taken + " exists already: choose another name.");
        assertThat(Files.readAllLines(file)).contains("1,\"Zoë\",,2,1,1");
        assertThat(taken).hasContent("marks");
    }

    @Test
    void theLeaderBoardIsMergedAndStruck() throws IOException {
        start(Optional.empty());
        Path other = Files.writeString(folder.resolve("other.txt"), "Rude:9\nAda:5\nrude:2");

        assertThat(type("merge " + other, "strike Rude", "strike Rude", "leaderboard"))
                .containsExactly(
                        "Added 3 wins to the leader board.",
                        "Struck 2 wins of Rude from the leader board.",
                        "Rude is not on the leader board.",
                        " 1. Ada                    5");
    }
}
