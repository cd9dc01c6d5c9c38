package org.gridarcade.gt2048.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A square of cells. A board never changes: sliding it or adding a tile gives another board. */
public final class GT2048Board {
    public static final int STANDARD_SIZE = 4;
    public static final int MIN_SIZE = 3;
    public static final int MAX_SIZE = 8;

    private static final int NEW_TILES_PER_FOUR = 10;

    private final GT2048Cell[][] cells;

    /** The start position: 4 × 4, with two tiles in random cells. For a seeded one, see {@link Game#start}. */
    public GT2048Board() {
        cells = new GT2048Board(STANDARD_SIZE).withStartTiles(new Random()).cells;
    }

    /** An empty board of {@code size} by {@code size} cells. */
    public GT2048Board(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a board's size is from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + size);
        }
        cells = new GT2048Cell[size][size];
        for (GT2048Cell[] row : cells) {
            Arrays.fill(row, GT2048Cell.EMPTY);
        }
    }

    /** The board that holds these cells, given row by row. */
    public static GT2048Board of(List<GT2048Cell> cells) {
        int size = (int) Math.sqrt(cells.size());
        if (size * size != cells.size()) {
            throw new IllegalArgumentException(cells.size() + " cells do not make a square");
        }
        GT2048Board board = new GT2048Board(size);
        for (int i = 0; i < cells.size(); i++) {
            board.cells[i / size][i % size] = cells.get(i);
        }
        return board;
    }

    public int size() {
        return cells.length;
    }

    public GT2048Cell cell(Position position) {
        return cells[position.row()][position.column()];
    }

    /** All cells, row by row. */
    public List<GT2048Cell> cells() {
        return Arrays.stream(cells).flatMap(Arrays::stream).toList();
    }

    public long sum() {
        return cells().stream().mapToLong(GT2048Cell::value).sum();
    }

    public int largestTile() {
        return cells().stream().mapToInt(GT2048Cell::value).max().orElseThrow();
    }

    public boolean isEmpty() {
        return largestTile() == 0;
    }

    /** The start position, when this board is empty: two new tiles. */
    GT2048Board withStartTiles(Random random) {
        return withNewTile(random).withNewTile(random);
    }

    /** Adds a 2, or one time in ten a 4, in a free cell. Seeded games depend on these two draws and their order. */
    public GT2048Board withNewTile(Random random) {
        List<Position> free = freeCells();
        if (free.isEmpty()) {
            throw new IllegalStateException("the board has no free cell");
        }
        int value = random.nextInt(NEW_TILES_PER_FOUR) == 0 ? 4 : 2;
        return with(free.get(random.nextInt(free.size())), new GT2048Cell(value));
    }

    /** The board with one cell replaced. */
    public GT2048Board with(Position position, GT2048Cell cell) {
        GT2048Board next = of(cells());
        next.cells[position.row()][position.column()] = cell;
        return next;
    }

    /** The places of the empty cells, row by row. */
    public List<Position> freeCells() {
        return IntStream.range(0, size() * size())
                .mapToObj(i -> new Position(i / size(), i % size()))
                .filter(position -> cell(position).isEmpty())
                .toList();
    }

    /** The board after sliding up, before any new tile. */
    public GT2048Board moveUp() {
        return slide(Direction.UP).board();
    }

    /** The board after sliding down, before any new tile. */
    public GT2048Board moveDown() {
        return slide(Direction.DOWN).board();
    }

    /** The board after sliding left, before any new tile. */
    public GT2048Board moveLeft() {
        return slide(Direction.LEFT).board();
    }

    /** The board after sliding right, before any new tile. */
    public GT2048Board moveRight() {
        return slide(Direction.RIGHT).board();
    }

    public boolean canMoveUp() {
        return canMove(Direction.UP);
    }

    public boolean canMoveDown() {
        return canMove(Direction.DOWN);
    }

    public boolean canMoveLeft() {
        return canMove(Direction.LEFT);
    }

    public boolean canMoveRight() {
        return canMove(Direction.RIGHT);
    }

    /** Whether sliding this way would change the board. */
    public boolean canMove(Direction direction) {
        return slide(direction).changedBoard();
    }

    public boolean hasMove() {
        return Arrays.stream(Direction.values()).anyMatch(this::canMove);
    }

    /** Slides every tile as far as it goes. Those nearest the far edge merge first, and none merges twice. */
    public Slide slide(Direction direction) {
        GT2048Board after = new GT2048Board(size());
        List<Slide.Path> paths = new ArrayList<>();
        long points = 0;
        for (int line = 0; line < size(); line++) {
            int filled = 0;
            GT2048Cell unmerged = GT2048Cell.EMPTY;
            for (int distance = 0; distance < size(); distance++) {
                Position from = direction.position(size(), line, distance);
                GT2048Cell tile = cell(from);
                if (tile.isEmpty()) {
                    continue;
                }
                if (tile.mergesWith(unmerged)) {
                    tile = tile.doubled();
                    points += tile.value();
                    unmerged = GT2048Cell.EMPTY;
                } else {
                    filled++;
                    unmerged = tile;
                }
                Position to = direction.position(size(), line, filled - 1);
                after.cells[to.row()][to.column()] = tile;
                paths.add(new Slide.Path(from, to));
            }
        }
        return new Slide(after, points, paths);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GT2048Board board && Arrays.deepEquals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(cells);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(cells);
    }
}
