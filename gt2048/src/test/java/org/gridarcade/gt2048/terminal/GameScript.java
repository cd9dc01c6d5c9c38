package org.gridarcade.gt2048.terminal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;

/** Writes the commands that finish a standard game, by playing it ahead with the same seed. */
final class GameScript {
    private static final List<Direction> ROUND = List.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT);

    private final StringBuilder commands = new StringBuilder();
    private Game game;

    GameScript(long seed) {
        game = Game.start(new GT2048Board(4), new Seed(seed));
    }

    /** Goes round the four directions, which soon loses. */
    GameScript lose() {
        for (int turn = 0; !game.isFinished(); turn++) {
            move(ROUND.get(turn % ROUND.size()));
        }
        return this;
    }

    /** Knowing the tiles to come, a short search for points wins with some seeds. */
    GameScript win() {
        while (!game.isFinished()) {
            move(Arrays.stream(Direction.values())
                    .filter(game.board()::canMove)
                    .max(Comparator.comparingLong(direction -> lookAhead(game.move(direction), 2)))
                    .orElseThrow());
        }
        return this;
    }

    GameScript continued() {
        commands.append("continue\n");
        game = game.continued();
        return this;
    }

    String commands() {
        return commands.toString();
    }

    long score() {
        return game.score();
    }

    private void move(Direction direction) {
        commands.append(direction).append('\n');
        game = game.move(direction);
    }

    private static long lookAhead(Game game, int depth) {
        if (game.status() == Game.Status.OVER) {
            return 0;
        }
        if (depth == 0 || game.isFinished()) {
            return game.points();
        }
        return Arrays.stream(Direction.values())
                .map(game::move)
                .filter(next -> next.moves() > game.moves())
                .mapToLong(next -> lookAhead(next, depth - 1))
                .max()
                .orElseThrow();
    }
}
