package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.store.ReplayFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar as a server, met by the troubles of a real evening. */
@Tag("slow")
class ServerIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR = System.getProperty("arcade.jar");

    /** Takes all three seats over TCP, and makes sure that Ada wins. Prints each OVER. */
    private static final String WINNER = """
            exec 3<>/dev/tcp/$1/$2 4<>/dev/tcp/$1/$2; echo HELLO 1 >&3
            while read -r line <&3; do
                case $line in
                    'LOBBY 3') echo ADD USER Ada CYCLE COLOUR red >&3
                        printf 'ADD USER %s CYCLE COLOUR %s\\n' Bo blue Cy lime >&4 ;;
                    'FRAME 1 '*) echo USER Ada GO faster >&3 ;;
                    OVER\\ Ada*) echo "$line" ;;
                esac
            done
            """;

    private static final String PARKED_RIVALS = """
            exec 3<>/dev/tcp/127.0.0.1/24060
            printf 'ADD USER %s CYCLE COLOUR %s\\n' Bo blue Cy lime >&3
            exec cat <&3
            """;

    @TempDir
    Path folder;

    private static Desktops.Program server(Desktops hosts, int port, String more) throws IOException {
        String options = "--players 3 --countdown 0 --launch-after 0 --time-limit 0.5 --intermission 0 --port " + port;
        Desktops.Program server = hosts.arcade(("cycles server " + options + " " + more).split(" "));
        server.awaitLine("waiting for 3 players");
        return server;
    }

    private static Desktops.Program winner(Desktops hosts, String host, int port) throws IOException {
        return hosts.run(List.of("bash", "-c", WINNER, "-", host, String.valueOf(port)));
    }

    @Test
    void twoServersThatShareABoardAndAreKilledLoseNoAnnouncedWin() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            List<Desktops.Program> servers = List.of(server(hosts, 1111, "--no-web"), server(hosts, 2222, "--no-web"));
            List<Desktops.Program> winners = List.of(winner(hosts, "127.0.0.1", 1111), winner(hosts, "::1", 2222));
            await().atMost(Desktops.PATIENCE)
                    .until(() -> winners.get(0).lines().size() >= 2
                            && winners.get(1).lines().size() >= 2);

            servers.forEach(server -> server.process().destroyForcibly());
            winners.forEach(Desktops.Program::awaitExit);

            int announced =
                    winners.get(0).lines().size() + winners.get(1).lines().size();
            assertThat(Files.readAllLines(folder.resolve("grid-arcade/leaderboard.txt")))
                    .hasSizeBetween(announced, announced + 2)
                    .allMatch(line -> line.matches("Ada:\\d+"));
        }
    }

    @Test
    void theMatchAndTheLimitsAreTheOperatorsChoice() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            Desktops.Program server = server(hosts, 1111, "--no-web --match 7 --limit address-clients=1");
            List<String> watcher = List.of(
                    "bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/1111; printf 'HELLO 1\\nUSE line\\n' >&3; exec cat <&3");

            hosts.run(watcher).awaitLine("MATCH 7 0 -");
            hosts.run(watcher).awaitLine("FAILED too many connections from your address");
            server.awaitLine("limit reached: address-clients=1; .*");
        }
    }

    @Test
    void aServerOnTheNetworkIsFoundAndCanBeJoinedByEitherIpVersion() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            String wiring = """
                    set -e
                    ip link add docker0 type veth peer name eth0
                    ip link add down0 type veth peer name down1
                    ip addr add 198.51.100.1/24 brd + dev docker0
                    ip addr add 203.0.113.1/24 dev down0
                    ip addr add 192.0.2.1/24 brd + dev eth0
                    ip link set docker0 up
                    ip link set eth0 up
                    """;
            assertThat(hosts.run(List.of("sh", "-c", wiring)).awaitExit()).isZero();
            Path lister = Files.writeString(folder.resolve("Lister.java"), """
                    public class Lister {
                        public static void main(String[] args) throws Exception {
                            var discovery = org.gridarcade.cycles.client.Discovery.start();
                            for (int i = 0; i < 600; i++, Thread.sleep(100)) {
                                discovery.servers().forEach(found -> System.out.println(found.endpoint()));
                            }
                        }
                    }
                    """);

            Desktops.Program server = server(hosts, 1111, "--lan --bots 2");

            assertThat(server.lines())
                    .contains(
                            "Classic broadcast: 239.255.24.6:24061 on eth0",
                            "Join in a browser: http://192.0.2.1:24080/")
                    .anyMatch(line -> line.contains("█"));
            hosts.run(List.of(JAVA, "-cp", JAR, lister.toString())).awaitLine("192.0.2.1:1111");
            for (String address : List.of("[::1]:1111", "192.0.2.1:1111")) {
                hosts.arcade("cycles", "bot", address, "--games", "1").awaitLine("game over: .*");
            }
        }
    }

    @Test
    void theClassicExampleRidesByTheBroadcastOfADefaultServerAndIsTraced() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            // The rivals stay parked, so the game lasts until the example has had to turn, or has crashed.
            Desktops.Program server = hosts.arcade(
                    "cycles server --players 3 --countdown 0 --launch-after 0 --seed 1 --trace".split(" "));
            server.awaitLine(".*must join that group on the loopback interface.*--lan.*");
            hosts.run(List.of("bash", "-c", PARKED_RIVALS));
            Desktops.Program example = hosts.run(List.of(JAVA, "../examples/ClassicClient.java"));

            server.awaitLine("tcp 127.0.0.1:\\d+ \"ADD USER Bo CYCLE COLOUR blue\" -> \"OKAY\"");
            server.awaitLine("udp 127.0.0.1:\\d+ \"USER Ada TURN \\w+\" -> \"OKAY\"");
            server.type("kick Bo\nkick Cy");

            assertThat(example.awaitExit()).isZero();
            String score = server.awaitLine("game over: winner=Ada .*").replaceAll(".*score=(\\d+) .*", "$1");
            assertThat(example.lines()).endsWith("GAME OVER Ada", "Leader board: OKAY Ada:" + score);
        }
    }

    @Test
    void aServerThatIsStoppedInAGameRecordsItSoFar() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            Path replays = folder.resolve("replays");
            Desktops.Program server = hosts.arcade(
                    ("cycles server --players 3 --bots 3 --level easy --countdown 0 --record " + replays).split(" "));
            server.awaitLine("waiting for 3 players");
            hosts.run(List.of("bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/24060; echo HELLO 1 >&3; exec cat <&3"))
                    .awaitLine("FRAME \\d{2,} .*");

            server.process().toHandle().destroy();

            Replay replay =
                    ReplayFile.read(Path.of(server.awaitLine("recorded .*").substring("recorded ".length())));
            assertThat(replay.lastFrame()).isGreaterThanOrEqualTo(10);
            assertThat(replay.outcome()).isEmpty();
        }
    }

    @Test
    void theServiceInTheManualCountsAStopAsSuccess() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            Desktops.Program server = server(hosts, 24060, "--no-multicast");

            server.process().toHandle().destroy();

            assertThat(Path.of("../docs/hosting.md"))
                    .content(UTF_8)
                    .contains("SuccessExitStatus=" + server.awaitExit());
        }
    }

    @Test
    void aClientWhoseComputerRefusesToSendSaysSo() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            String firewall =
                    "nft 'add table inet t; add chain inet t out { type filter hook output priority 0; policy drop; }'";
            assumeTrue(hosts.run(List.of("sh", "-c", firewall)).awaitExit() == 0, "needs nftables");

            Desktops.Program bot = hosts.arcade("cycles", "bot", "127.0.0.1");

            assertThat(bot.awaitExit()).isNotZero();
            assertThat(bot.err())
                    .content(UTF_8)
                    .contains("This computer cannot send to 127.0.0.1:24060", "firewall")
                    .doesNotContain("--lan");
        }
    }

    @Test
    void aFullDiskIsReportedAndLeavesNoEmptyReplay() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            Path disk = Files.createDirectory(folder.resolve("disk"));
            String onFullDisk = """
                    mount -t tmpfs -o size=4k tmpfs "$0" && head -c 4096 /dev/zero >"$0/filler" || exit
                    "$@" --record "$0"; echo left: $(ls "$0")
                    """;
            Desktops.Program server = hosts.run(
                    List.of("unshare", "-m", "sh", "-c", onFullDisk, disk.toString(), JAVA, "-jar", JAR),
                    "cycles server --players 3 --bots 3 --countdown 0 --time-limit 0.5".split(" "));

            server.awaitLine("cannot record games in .*");
            server.type("quit");

            assertThat(server.awaitLine("left: .*")).isEqualTo("left: filler");
        }
    }
}
