package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountdownTest {
    private static final Name ADA = Name.of("Ada");

    @ParameterizedTest
    @CsvSource({
        "faster, 1, true",
        "wall, 0, false",
        "wall wall, 0, true",
        "faster faster faster slower wall, 2, false",
        "north faster, 2, true",
        "faster north, 1, true"
    })
    void whatIsPressedInTheCountdownIsTakenAtTheStart(String presses, int speed, boolean wallOn) {
        SimulatedNetwork network =
                new SimulatedNetwork(new Schedule(20, new Timing(60, 300), 40), NetworkConditions.HIGH_LATENCY, 1);
        Client client = network.seat("Ada", false).client;
        network.test.seat("Bo");
        network.test.seat("Cy");
        network.runUntil(() -> client.room().game().isPresent());

        for (String press : presses.split(" ")) {
            switch (press) {
                case "faster" -> client.steer(ADA, Command.FASTER);
                case "slower" -> client.steer(ADA, Command.SLOWER);
                case "wall" -> client.switchWall(ADA);
                default -> client.head(ADA, Heading.NORTH);
            }
            network.run(100);
        }
        GameView game = client.room().game().orElseThrow();
        assertThat(game.frame()).isNegative();
        network.runUntil(() -> game.frame() >= 20);

        assertThat(game.cycle(0).speed()).isEqualTo(speed);
        assertThat(game.cycle(0).wallOn()).isEqualTo(wallOn);
    }
}
