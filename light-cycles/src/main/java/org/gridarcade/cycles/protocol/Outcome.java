package org.gridarcade.cycles.protocol;

import java.util.Optional;

/**
 * A finished game, in a form that server and clients can compare.
 *
 * @param winner empty for a draw
 * @param walls a digest of all laid walls
 */
public record Outcome(Optional<Name> winner, int score, int frames, String walls) {
    static final String NOBODY = "-";

    /** The line that server and bots print at the end of a game. */
    public String summary() {
        return "game over: winner=" + write(winner) + " score=" + score + " frames=" + frames + " walls=" + walls;
    }

    static String write(Optional<Name> winner) {
        return winner.map(Name::toString).orElse(NOBODY);
    }

    static Optional<Name> readWinner(String word) {
        return word.equals(NOBODY) ? Optional.empty() : Optional.of(Name.of(word));
    }
}
