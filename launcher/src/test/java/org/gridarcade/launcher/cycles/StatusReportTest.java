package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Leaderboard;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.RoomListener;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.Server;
import org.junit.jupiter.api.Test;

class StatusReportTest {
    private static final Peer DEAF = new Peer() {
        @Override
        public void send(List<String> lines) {}

        @Override
        public void dismiss(String reason) {}
    };

    @Test
    void itShowsTheLineAndTheMatch() {
        Schedule schedule = new Schedule(0, Timing.STANDARD, 100);
        Server server = new Server(schedule, Leaderboard.NONE, new RoomListener() {}, 1, new Random(1), Runnable::run);
        server.setPlayers(3);
        server.setMatch(2);
        Server.Connection client = server.connect(DEAF);
        List.of("HELLO 1", "USE line").forEach(client::handle);
        List.of("Ada", "Bo", "Cy", "Di", "Ed").forEach(name -> client.handle("RIDE " + name + " any"));
        server.tick();
        assertThat(StatusReport.of(server).lines())
                .startsWith("PLAYING, 3 of 3 seats taken", "  Ada #30D5FF")
                .endsWith("In line: Di, Ed", "First to 2; rounds played: 0");

        for (String name : List.of("Bo", "Cy")) {
            server.room().retire(Name.of(name));
            server.tick();
        }

        assertThat(StatusReport.of(server).lines())
                .endsWith(
                        "In line: Di, Ed, Ada",
                        "First to 2; rounds played: 1",
                        "  Place Points Rides Wins  Name",
                        "      1      2     1    1  Ada",
                        "      2      1     1    0  Cy",
                        "      3      0     1    0  Bo");
    }
}
