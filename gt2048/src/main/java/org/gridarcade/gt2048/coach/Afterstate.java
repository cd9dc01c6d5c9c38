package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Position;
import org.gridarcade.gt2048.rules.Slide;

/** The facts of one move: what it does to the board by the real rules, and what the new tile could then do. */
record Afterstate(GT2048Board before, Direction direction, Slide slide) {
    private static final int LAST = GT2048Board.STANDARD_SIZE - 1;
    private static final List<Position> CORNERS =
            List.of(new Position(0, 0), new Position(0, LAST), new Position(LAST, 0), new Position(LAST, LAST));

    Afterstate(GT2048Board before, Direction direction) {
        this(before, direction, before.slide(direction));
    }

    /** The corners that hold the board's largest tile. */
    static List<Position> cornersHeld(GT2048Board board) {
        int largest = board.largestTile();
        return CORNERS.stream()
                .filter(corner -> board.cell(corner).value() == largest)
                .toList();
    }

    /** Whether a tile of the first size is next to one of the second. */
    static boolean touch(GT2048Board board, int tile, int other) {
        for (int line = 0; line <= LAST; line++) {
            for (int step = 0; step < LAST; step++) {
                if (hold(board, new Position(line, step), new Position(line, step + 1), tile, other)
                        || hold(board, new Position(step, line), new Position(step + 1, line), tile, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hold(GT2048Board board, Position first, Position second, int tile, int other) {
        int a = board.cell(first).value();
        int b = board.cell(second).value();
        return (a == tile && b == other) || (a == other && b == tile);
    }

    GT2048Board board() {
        return slide.board();
    }

    String word() {
        return direction.word();
    }

    /** Whether the largest tile stays in its corner or, if it had none, reaches one. */
    boolean holdsCorner() {
        List<Position> held = cornersHeld(before);
        return held.isEmpty()
                ? !cornersHeld(board()).isEmpty()
                : held.stream().anyMatch(corner -> board().cell(corner).value() >= before.largestTile());
    }

    /** The largest tile, if a merge has just made it in a corner; else 0. */
    int madeInCorner() {
        return 2 * largestMerged(cornersHeld(board())::contains);
    }

    /** The largest tile whose path passes the test; 0 if none does. */
    int largestMoved(Predicate<Slide.Path> test) {
        return slide.paths().stream()
                .filter(test)
                .mapToInt(path -> before.cell(path.from()).value())
                .max()
                .orElse(0);
    }

    /** The size of the largest two tiles that merge in a cell which passes the test; 0 if none do. */
    int largestMerged(Predicate<Position> where) {
        return largestMoved(
                path -> where.test(path.to()) && !board().cell(path.to()).equals(before.cell(path.from())));
    }

    int largestMerged() {
        return largestMerged(anywhere -> true);
    }

    /** Whether two tiles of this size merge. */
    boolean merges(int tile) {
        return largestMerged(cell -> board().cell(cell).value() == 2 * tile) > 0;
    }

    /** Whether two tiles of this size end up side by side. */
    boolean pairs(int tile) {
        return touch(board(), tile, tile);
    }

    /** Whether a tile of this size ends up next to its double. */
    boolean chains(int tile) {
        return touch(board(), tile, 2 * tile);
    }

    long freeCells() {
        return board().cells().stream().filter(GT2048Cell::isEmpty).count();
    }

    /** The new tile that would leave no move. Two free cells leave a move whatever comes. */
    OptionalInt fatalTile() {
        return IntStream.of(2, 4)
                .filter(tile -> freeCells() == 1 && withNew(tile).noneMatch(GT2048Board::hasMove))
                .findFirst();
    }

    /** Whether some new tile would leave only moves that take the largest tile out of its corner. */
    boolean risksCorner() {
        return !cornersHeld(board()).isEmpty()
                && Stream.concat(withNew(2), withNew(4)).anyMatch(Afterstate::mustLeaveCorner);
    }

    private static boolean mustLeaveCorner(GT2048Board board) {
        return Stream.of(Direction.values())
                        .map(direction -> new Afterstate(board, direction))
                        .noneMatch(next -> next.slide.changedBoard() && next.holdsCorner())
                && board.hasMove();
    }

    /** The boards with this new tile in each free cell. */
    private Stream<GT2048Board> withNew(int tile) {
        List<GT2048Cell> cells = board().cells();
        return IntStream.range(0, cells.size())
                .filter(index -> cells.get(index).isEmpty())
                .mapToObj(index -> {
                    List<GT2048Cell> next = new ArrayList<>(cells);
                    next.set(index, new GT2048Cell(tile));
                    return GT2048Board.of(next);
                });
    }
}
