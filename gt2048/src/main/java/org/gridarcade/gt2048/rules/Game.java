package org.gridarcade.gt2048.rules;

/**
 * One game at one moment.
 *
 * @param moves how many moves have changed the board
 * @param points the sum of all tiles made by merging, which the original game calls its score
 */
public record Game(GT2048Board board, Seed seed, int moves, long points, Status status) {
    public static final int WINNING_TILE = 2048;

    /** A game is finished when it is {@code WON} or {@code OVER}; only a won game can be continued. */
    public enum Status {
        PLAYING,
        WON,
        OVER
    }

    /** Starts from the given position, or from two random tiles if it is empty. */
    public static Game start(GT2048Board board, Seed seed) {
        GT2048Board first = board.isEmpty() ? board.withStartTiles(seed.forMove(0)) : board;
        return new Game(first, seed, 0, 0, playingOrOver(first));
    }

    public boolean isFinished() {
        return status != Status.PLAYING;
    }

    /** The game after this move and its new tile; the same game if it is finished or the move changes nothing. */
    public Game move(Direction direction) {
        Slide slide = board.slide(direction);
        if (isFinished() || !slide.changedBoard()) {
            return this;
        }
        GT2048Board next = slide.board().withNewTile(seed.forMove(moves + 1));
        boolean won = board.largestTile() < WINNING_TILE && next.largestTile() >= WINNING_TILE;
        return new Game(next, seed, moves + 1, points + slide.points(), won ? Status.WON : playingOrOver(next));
    }

    /** Goes on after a win, until no move is left. */
    public Game continued() {
        return new Game(board, seed, moves, points, playingOrOver(board));
    }

    /** The sum of all cells. Only a finished game has a score. */
    public long score() {
        if (!isFinished()) {
            throw new IllegalStateException("an unfinished game has no score");
        }
        return board.sum();
    }

    private static Status playingOrOver(GT2048Board board) {
        return board.hasMove() ? Status.PLAYING : Status.OVER;
    }
}
