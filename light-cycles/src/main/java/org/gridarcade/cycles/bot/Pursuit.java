package org.gridarcade.cycles.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.bot.SearchPosition.Exit;
import org.gridarcade.cycles.bot.SearchPosition.Rival;

/** Brings a hunter to its prey by the shortest way on the lattice that does not cost it its room. */
final class Pursuit {
    private Pursuit() {}

    /** The move towards this rider; none if it is out of reach, or the hunter would keep too few cells. */
    static Optional<Exit> towards(int rider, SearchPosition position, int leastRoom, Voronoi voronoi) {
        Optional<Rival> prey = position.rivals().stream()
                .filter(rival -> rival.rider() == rider)
                .findFirst();
        if (prey.isEmpty()) {
            return Optional.empty();
        }
        voronoi.divide(position.graph(), prey.get().cell(), List.of());
        List<Exit> nearestFirst = position.exits().stream()
                .filter(exit -> !exit.risky() && voronoi.owner(exit.cell()) == Voronoi.ME)
                .sorted(Comparator.comparingInt(exit -> voronoi.distance(exit.cell())))
                .toList();
        List<Rival> others = position.rivals().stream()
                .filter(rival -> rival.rider() != rider)
                .toList();
        return nearestFirst.stream()
                .filter(exit -> roomAfter(exit, position.graph(), others, voronoi) >= leastRoom)
                .findFirst();
    }

    private static int roomAfter(Exit exit, CellGraph graph, List<Rival> rivals, Voronoi voronoi) {
        graph.take(exit.cell());
        voronoi.divide(graph, exit.cell(), rivals);
        graph.free(exit.cell());
        return voronoi.myCells();
    }
}
