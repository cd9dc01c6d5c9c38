package org.gridarcade.gt2048.coach;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;
import org.gridarcade.gt2048.solver.goal.Habit;

/**
 * The row or column along an edge in which the habit keeps the largest tiles, and a player's words for it.
 *
 * @param cells from the corner on
 * @param edge the move that slides tiles towards this edge
 */
record HomeRow(List<Position> cells, Direction edge) {
    static HomeRow of(GT2048Board board) {
        Habit habit = Habit.of(board);
        return new HomeRow(habit.homeRow(), habit.towardsRow());
    }

    String name() {
        return switch (edge) {
            case UP -> "top row";
            case DOWN -> "bottom row";
            case LEFT -> "left column";
            case RIGHT -> "right column";
        };
    }

    /** Where a gap opens when a tile is pulled off this edge. */
    String behind() {
        return switch (edge) {
            case UP -> "above";
            case DOWN -> "under";
            case LEFT, RIGHT -> "behind";
        };
    }

    /** The steps from a cell to this edge. */
    int distance(Position cell) {
        return cells.stream().mapToInt(home -> steps(home, cell)).min().orElseThrow();
    }

    int distanceToCorner(Position cell) {
        return steps(cells.get(0), cell);
    }

    List<Integer> tiles(GT2048Board board) {
        return cells.stream().map(cell -> board.cell(cell).value()).toList();
    }

    boolean isFull(GT2048Board board) {
        return !tiles(board).contains(0);
    }

    /** Whether no move along the row changes it: it has no gap, and no pair to merge. */
    boolean isLocked(GT2048Board board) {
        List<Integer> tiles = tiles(board);
        return isFull(board)
                && IntStream.range(1, tiles.size()).noneMatch(i -> tiles.get(i).equals(tiles.get(i - 1)));
    }

    /** Whether the tiles, gaps aside, are sorted from either end. */
    boolean isInOrder(GT2048Board board) {
        List<Integer> tiles = tiles(board).stream().filter(tile -> tile > 0).toList();
        return IntStream.range(1, tiles.size()).allMatch(i -> tiles.get(i) <= tiles.get(i - 1))
                || IntStream.range(1, tiles.size()).allMatch(i -> tiles.get(i) >= tiles.get(i - 1));
    }

    private static int steps(Position from, Position to) {
        return Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column());
    }
}
