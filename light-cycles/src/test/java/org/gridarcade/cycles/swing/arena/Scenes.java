package org.gridarcade.cycles.swing.arena;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;

/** Games to paint and to listen to, made without a server. */
public final class Scenes {
    private Scenes() {}

    /** Ada, Bo and Cy, parked in a row and facing north, in the palette's first colours. */
    public static GameView game() {
        return game(Timing.STANDARD);
    }

    static GameView game(Timing timing) {
        List<String> names = List.of("Ada", "Bo", "Cy");
        return new GameView(new Notice.Start(
                timing,
                IntStream.range(0, 3)
                        .mapToObj(i -> new Rider(Name.of(names.get(i)), Colour.PALETTE.get(i)))
                        .toList(),
                IntStream.range(0, 3)
                        .mapToObj(i -> CycleState.parked(i, 200 + 300 * i, 900, Heading.NORTH))
                        .toList()));
    }

    /** The game as Ada sees it, expecting to have laid these walls. */
    public static Scene of(GameView game, double time, Wall... fresh) {
        return new Scene(
                game,
                time,
                game.riding().stream()
                        .map(cycle -> new Scene.Figure(
                                cycle.x(),
                                cycle.y(),
                                cycle,
                                true,
                                cycle.rider() == 0,
                                cycle.rider() == 0 ? List.of(fresh) : List.of()))
                        .toList());
    }
}
