package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Position;

/** Finds a fact on the board that sets the best moves apart from worse ones. Each is checked by the real rules. */
record Reasons(GT2048Board board) {
    /** Smaller tiles are too easily moved for their place to matter. */
    private static final int LARGE_TILE = 64;

    /** A sentence, if there is such a fact. Both lists hold possible moves, best first. */
    Optional<String> find(List<Direction> best, List<Direction> worse) {
        if (worse.isEmpty()) {
            return Optional.empty();
        }
        return suddenEnd(best, worse).or(() -> corner(best, worse)).or(() -> room(best, worse));
    }

    private Optional<String> suddenEnd(List<Direction> best, List<Direction> worse) {
        if (best.stream().anyMatch(direction -> fatalTile(direction).isPresent())) {
            return Optional.empty();
        }
        return worse.stream()
                .flatMap(direction ->
                        fatalTile(direction)
                                .map(tile -> "After %s, a new %s ends the game.".formatted(direction.word(), tile))
                                .stream())
                .findFirst();
    }

    /** The new tile that would leave no move. Two empty cells leave a move whatever comes. */
    private Optional<Integer> fatalTile(Direction direction) {
        List<GT2048Cell> cells = after(direction).cells();
        return Stream.of(2, 4)
                .filter(tile -> emptyCells(direction) == 1)
                .filter(tile -> !GT2048Board.of(cells.stream()
                                .map(cell -> cell.isEmpty() ? new GT2048Cell(tile) : cell)
                                .toList())
                        .hasMove())
                .findFirst();
    }

    private Optional<String> corner(List<Direction> best, List<Direction> worse) {
        int largest = board.largestTile();
        Predicate<Direction> cornered = direction -> hasInACorner(after(direction), largest);
        if (largest < LARGE_TILE || !best.stream().allMatch(cornered) || cornered.test(worse.get(0))) {
            return Optional.empty();
        }
        return Optional.of(
                "That %s %s in the corner.".formatted(hasInACorner(board, largest) ? "keeps" : "puts", largest));
    }

    private Optional<String> room(List<Direction> best, List<Direction> worse) {
        long least = best.stream().mapToLong(this::emptyCells).min().orElseThrow();
        boolean roomiest = worse.stream().allMatch(direction -> emptyCells(direction) < least);
        return roomiest ? Optional.of("That leaves the most room.") : Optional.empty();
    }

    private static boolean hasInACorner(GT2048Board position, int tile) {
        int last = position.size() - 1;
        return Stream.of(new Position(0, 0), new Position(0, last), new Position(last, 0), new Position(last, last))
                .anyMatch(corner -> position.cell(corner).value() == tile);
    }

    private long emptyCells(Direction direction) {
        return after(direction).cells().stream().filter(GT2048Cell::isEmpty).count();
    }

    private GT2048Board after(Direction direction) {
        return board.slide(direction).board();
    }
}
