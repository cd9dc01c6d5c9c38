package org.gridarcade.cycles.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.swing.arena.Headless;
import org.gridarcade.cycles.swing.arena.Scenes;
import org.gridarcade.cycles.swing.flow.GameResult;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Headless.class)
class ResultPanelTest {
    private static ResultPanel tenRidersAndFullTables() {
        List<Name> names =
                IntStream.range(0, 10).mapToObj(i -> Name.of("Rider" + i)).toList();
        List<GameResult.Row> rows = names.stream()
                .map(name -> new GameResult.Row(name, false, false, "hit the edge"))
                .toList();
        List<Score> scores = names.stream().map(name -> new Score(name, 1)).toList();
        MatchTable none = MatchTable.NONE;
        return new ResultPanel(
                new GameResult("A draw", "", Optional.empty(), rows, none),
                new ScoresPanel(scores, "", scores, none, List.of()));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "2000, 872, everything is shown where there is room",
        "620, 620, the two tables share what the riders leave",
        "500, 496, one row of one table",
        "460, 444, no table",
        "414, 414, the riders close up",
        "100, 394, no rider is ever left out"
    })
    void theTablesGiveWayBeforeTheRiders(double limit, double used, String what) {
        Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();

        assertThat(tenRidersAndFullTables().within(limit).paint(g, Scenes.of(Scenes.game(), 0), List.of()))
                .as(what)
                .isEqualTo(used);
    }
}
