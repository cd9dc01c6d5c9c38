package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.store.ReplayFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar's server and bots, and the example bots, as separate processes. */
@Tag("slow")
class BotsIT {
    private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath();
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    private static Desktops.Program server(Desktops hosts, String options) throws IOException {
        Desktops.Program server = hosts.arcade(("cycles server --countdown 0.5 " + options).split(" "));
        server.awaitLine("waiting for .*");
        return server;
    }

    @Test
    void botsAgreeWithTheServerWhenAFifthOfDatagramsAndAllMulticastAreLost() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            assumeTrue(hosts.run(List.of("sh", "-c", "command -v nft")).awaitExit() == 0, "needs nftables");
            // A second namespace, wired to the first, holds the bots. Each side drops on its own input.
            Desktops.Program far = hosts.run(List.of("unshare", "-n", "sh", "-c", "echo $$; exec cat"));
            String pid = far.awaitLine("\\d+");
            String lossy = "nft 'table inet lossy { chain in { type filter hook input priority 0;"
                    + " ip daddr 224.0.0.0/4 drop; meta l4proto udp numgen random mod 100 < 20 drop; }; }'";
            String wiring = "ip link add near type veth peer name far netns " + pid
                    + " && ip addr add 192.0.2.1/24 brd + dev near && ip link set near up && " + lossy;
            String farWiring = "ip addr add 192.0.2.2/24 brd + dev far && ip link set far up && " + lossy;
            assertThat(hosts.run(List.of("sh", "-c", wiring)).awaitExit()).isZero();
            assertThat(hosts.run(List.of("nsenter", "-t", pid, "-n", "sh", "-c", farWiring))
                            .awaitExit())
                    .isZero();

            Desktops.Program server = server(hosts, "--lan --players 3 --time-limit 6");
            List<String> bot = List.of("nsenter", "-t", pid, "-n", JAVA, "-jar", System.getProperty("arcade.jar"));
            List<Desktops.Program> bots = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                bots.add(hosts.run(bot, "cycles", "bot", "192.0.2.1", "--games", "1"));
            }

            String result = server.awaitLine("game over: .*");
            for (Desktops.Program rider : bots) {
                assertThat(rider.awaitExit()).isZero();
                assertThat(rider.lines()).containsExactly(result);
            }
            server.awaitLine("Classic broadcast: .* on near");
        }
    }

    @Test
    void theExampleBotsRideOnARealServerAndInATournament() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            assumeTrue(hosts.run(List.of("sh", "-c", "command -v python3")).awaitExit() == 0, "needs Python 3");
            List<String> python = List.of("python3", EXAMPLES.resolve("bot.py").toString());
            List<String> java = List.of(JAVA, EXAMPLES.resolve("Bot.java").toString());
            Path replays = folder.resolve("replays");
            Desktops.Program server =
                    server(hosts, "--no-multicast --players 4 --bots 1 --time-limit 3 --record " + replays);
            Desktops.Program snake = hosts.run(python, "::1");
            Desktops.Program bean = hosts.run(java, "localhost");

            Desktops.Program library = hosts.run(
                    List.of(JAVA, "-cp", System.getProperty("arcade.jar")),
                    EXAMPLES.resolve("library/src/main/java/example/LibraryBot.java")
                            .toString());

            String result = server.awaitLine("game over: .*");
            library.awaitLine(Pattern.quote(result));
            String winner = result.replaceAll(".*winner=(\\S+) .*", "$1");
            snake.awaitLine("OVER " + winner + " .*");
            bean.awaitLine("OVER " + winner + " .*");
            Path replay = Path.of(server.awaitLine("recorded .*").substring("recorded ".length()));
            assertThat(new Playback(ReplayFile.read(replay)).at(20).figures())
                    .as("all set off by themselves")
                    .hasSize(4)
                    .allMatch(figure -> figure.state().speed() > 0);

            Desktops.Program tournament = hosts.arcade(
                    "cycles",
                    "tournament",
                    "--games",
                    "1",
                    "--time-limit",
                    "5",
                    "--json",
                    "--start-time",
                    "60000",
                    "--move-time",
                    "60000",
                    "--rider",
                    "exec:'" + String.join("' '", python) + "'",
                    "--rider",
                    "exec:'" + String.join("' '", java) + "'");
            assertThat(tournament.awaitExit()).isZero();
            assertThat(tournament.err()).content().doesNotContain("forfeits");
            assertThat(tournament.lines())
                    .singleElement()
                    .asString()
                    .startsWith("{\"games\":1,\"draws\":")
                    .contains("\"wins\":");
        }
    }
}
