package org.gridarcade.cycles.swing.arena;

import java.util.Optional;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Derez;

/** Puts a derez into words. */
public final class DerezText {
    private DerezText() {}

    /** What became of a rider; empty while they ride. */
    public static Optional<String> ofRider(GameView game, int rider) {
        return game.derezzes().stream()
                .filter(derez -> derez.rider() == rider)
                .findFirst()
                .map(derez -> of(game, derez));
    }

    /** What became of the rider, to follow their name: "hit Bo's wall". */
    public static String of(GameView game, Derez derez) {
        String other = game.riders().get(derez.other()).name().toString();
        return switch (derez.cause()) {
            case EDGE -> "hit the edge";
            case WALL -> derez.other() == derez.rider() ? "hit their own wall" : "hit " + other + "'s wall";
            case CYCLE -> "collided with " + other;
            case RETIRED -> "was taken out";
            case UNKNOWN -> "derezzed";
        };
    }
}
