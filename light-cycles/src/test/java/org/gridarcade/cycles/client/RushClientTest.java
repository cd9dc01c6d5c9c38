package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.gridarcade.cycles.client.SimulatedNetwork.Host;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rush and the cruising speed, through a whole client on a simulated network. */
class RushClientTest {
    private static final Name ADA = Name.of("Ada");
    private static final RuleSet RULES = new RuleSet("rush", 2, 25, 5, 3, 10, 20);

    private static SimulatedNetwork network(RuleSet rules) {
        return new SimulatedNetwork(
                new Schedule(20, new Timing(60, 60, rules), 200), NetworkConditions.HIGH_LATENCY, 1);
    }

    @Test
    void everyFrameIsAsItWasDrawnWhileTheFloorRisesAndTheChargeRunsOut() {
        SimulatedNetwork network = network(RULES);
        Host ada = network.seat("Ada", false);
        network.test.seat("Bo", "Cy");
        Map<Integer, CycleState> confirmed = new HashMap<>();
        Map<Integer, CycleState> drawn = new HashMap<>();
        ada.client.onNotice(notice -> {
            if (notice instanceof Notice.Played played) {
                confirmed.put(played.frame().number(), played.frame().cycles().get(0));
            }
        });
        network.runUntil(() -> ada.client.room().phase() == Phase.PLAYING);
        for (int frame = 0; frame < 50; network.step()) {
            Scene scene = ada.client.scene(20).orElseThrow();
            frame = (int) scene.time();
            if (drawn.putIfAbsent(frame, scene.figures().get(0).state()) == null && frame % 12 == 0) {
                ada.client.switchWall(ADA);
            }
        }
        network.assertAgrees(ada);

        assertThat(drawn.values()).anyMatch(cycle -> RULES.gapFramesLeft(cycle) == 0);
        assertThat(confirmed).containsAllEntriesOf(drawn);
    }

    @Test
    void aClassicClientEndsWithTheTrueWallsAndResult() {
        SimulatedNetwork network =
                new SimulatedNetwork(new Schedule(20, new Timing(60, 60, RULES), 200), NetworkConditions.PERFECT, 1);
        Host ada = network.seat("Ada", true);
        network.test.seat("Bo", "Cy");
        network.runUntil(() -> ada.client.room().phase() == Phase.PLAYING);
        ada.client.switchWall(ADA);

        network.assertAgrees(ada);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 5, CLOCKWISE, 5",
        "false, 5, FASTER, 5",
        "false, 5, FASTER FASTER, 6",
        "false, 5, FASTER SLOWER, 4",
        "true, 5, FASTER, 5",
        "true, 1, FASTER, 3"
    })
    void keysInTheCountdownCountFromTheCruisingSpeed(boolean rush, int cruisingSpeed, String keys, int expected) {
        SimulatedNetwork network = network(rush ? RULES : RuleSet.CLASSIC);
        Host ada = network.seat("Ada", false);
        ada.client.setCruisingSpeed(cruisingSpeed);
        network.test.seat("Bo", "Cy");
        network.runUntil(() -> ada.client.room().game().isPresent());
        for (String key : keys.split(" ")) {
            ada.client.steer(ADA, Command.valueOf(key));
        }
        network.runUntil(() -> ada.client.room().game().orElseThrow().frame() >= 15);

        assertThat(ada.client.room().game().orElseThrow().cycle(0).speed()).isEqualTo(expected);
    }
}
