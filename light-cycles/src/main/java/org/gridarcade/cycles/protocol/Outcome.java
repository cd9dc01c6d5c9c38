package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.rules.Result;
import org.gridarcade.cycles.rules.Walls;

/**
 * A finished game, in a form that server and clients can compare.
 *
 * @param winner empty for a draw
 * @param walls a digest of all laid walls
 */
public record Outcome(Optional<Name> winner, int score, int frames, String walls) {
    public static Outcome of(Result result, List<Rider> riders, Walls walls) {
        Optional<Name> winner = result.winner().stream()
                .mapToObj(rider -> riders.get(rider).name())
                .findFirst();
        return new Outcome(winner, result.score(), result.frames(), walls.digest());
    }

    /** The line that server and bots print at the end of a game. */
    public String summary() {
        return "game over: winner=" + Fields.write(winner) + " score=" + score + " frames=" + frames + " walls="
                + walls;
    }
}
