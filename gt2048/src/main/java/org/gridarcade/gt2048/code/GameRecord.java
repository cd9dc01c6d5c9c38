package org.gridarcade.gt2048.code;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;

/**
 * All that is needed to play a game again.
 *
 * @param start the first position; an empty board gets its two tiles from the seed
 * @param moves the moves that changed the board
 * @param stoppedAtWin whether the last move won, and the player has not continued
 */
public record GameRecord(GT2048Board start, Seed seed, List<Direction> moves, boolean stoppedAtWin) {
    public GameRecord {
        moves = List.copyOf(moves);
    }

    /** The game before each move, and then as it stands. */
    public List<Game> replay() {
        List<Game> games = new ArrayList<>();
        Game game = Game.start(start, seed);
        for (Direction move : moves) {
            Game before = game.continued();
            games.add(before);
            game = before.move(move);
        }
        games.add(stoppedAtWin ? game : game.continued());
        return games;
    }

    /** The game as it stands. */
    public Game game() {
        return replay().get(moves.size());
    }
}
