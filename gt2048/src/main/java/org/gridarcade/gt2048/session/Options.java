package org.gridarcade.gt2048.session;

import java.util.Optional;
import java.util.Random;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;

/**
 * How the program was asked to start.
 *
 * @param user the first player; asked for if empty
 * @param seed the first game's seed; a random one if empty
 * @param size the size of every board
 * @param board the first game's position, of that size; two random tiles if empty
 * @param game a game to go on from, whose start and seed take the place of the three above
 */
public record Options(
        Optional<Username> user,
        Optional<Seed> seed,
        int size,
        Optional<GT2048Board> board,
        Optional<GameRecord> game) {
    /** Random seeds stay short enough to read out to a friend. */
    private static final int RANDOM_SEEDS = 1_000_000_000;

    /** The standard game. */
    public Options() {
        this(Optional.empty(), Optional.empty(), GT2048Board.STANDARD_SIZE, Optional.empty());
    }

    /** Starts with a new game. */
    public Options(Optional<Username> user, Optional<Seed> seed, int size, Optional<GT2048Board> board) {
        this(user, seed, size, board, Optional.empty());
    }

    /** The first game's board. An empty one gets its start tiles from the seed. */
    public GT2048Board firstBoard() {
        return game.map(GameRecord::start).or(() -> board).orElseGet(() -> new GT2048Board(size));
    }

    public Seed seedOrRandom() {
        return game.map(GameRecord::seed).or(() -> seed).orElseGet(() -> new Seed(new Random().nextInt(RANDOM_SEEDS)));
    }
}
