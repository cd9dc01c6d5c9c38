package org.gridarcade.cycles.swing.flow;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.RoomView;

/**
 * Which riders of a game are the server's bots. Only the next game's list marks them, and a bot leaves that list when a
 * newcomer wants its seat, so they have to be remembered.
 */
final class KnownBots {
    private final Set<Name> names = new HashSet<>();

    void follow(RoomView line, Optional<GameView> game) {
        names.removeIf(name -> game.filter(it -> it.numberOf(name).isPresent()).isEmpty());
        for (NextRider next : line.next().riders()) {
            if (next.readiness() == NextRider.Readiness.BOT) {
                names.add(next.rider().name());
            } else {
                names.remove(next.rider().name());
            }
        }
    }

    /** Whether nobody else still rides. A rider who was never listed as a bot counts as a person. */
    boolean areAloneIn(GameView game) {
        return game.riding().stream()
                .allMatch(
                        cycle -> names.contains(game.riders().get(cycle.rider()).name()));
    }
}
