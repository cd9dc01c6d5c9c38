package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;

/** A second, plain account of the rules, which shares no code with the coach, to check what the coach claims. */
final class Grid {
    static final List<String> MOVES = List.of("up", "down", "left", "right");
    static final List<Integer> CORNERS = List.of(0, 3, 12, 15);

    final int[] cells;

    /** For each cell of the board before the move, where its tile went; -1 if it had none. */
    final int[] wentTo = new int[16];

    /** The cells in which two tiles merged. */
    final List<Integer> merged = new ArrayList<>();

    Grid(GT2048Board board) {
        this(board.cells().stream().mapToInt(GT2048Cell::value).toArray());
    }

    private Grid(int[] cells) {
        this.cells = cells;
        Arrays.fill(wentTo, -1);
    }

    Grid slide(String move) {
        Grid next = new Grid(new int[16]);
        for (int line = 0; line < 4; line++) {
            int free = 0;
            for (int step = 0; step < 4; step++) {
                int from = index(move, line, step);
                if (cells[from] > 0) {
                    int last = free == 0 ? -1 : index(move, line, free - 1);
                    boolean merges = last >= 0 && next.cells[last] == cells[from] && !next.merged.contains(last);
                    int to = merges ? last : index(move, line, free++);
                    next.cells[to] += cells[from];
                    next.wentTo[from] = to;
                    if (merges) {
                        next.merged.add(to);
                    }
                }
            }
        }
        return next;
    }

    private static int index(String move, int line, int step) {
        return switch (move) {
            case "up" -> 4 * step + line;
            case "down" -> 4 * (3 - step) + line;
            case "left" -> 4 * line + step;
            default -> 4 * line + 3 - step;
        };
    }

    static List<Integer> edge(String name) {
        return switch (name) {
            case "top row" -> List.of(0, 1, 2, 3);
            case "bottom row" -> List.of(12, 13, 14, 15);
            case "left column" -> List.of(0, 4, 8, 12);
            case "right column" -> List.of(3, 7, 11, 15);
            default -> throw new AssertionError(name);
        };
    }

    static int steps(int from, int to) {
        return Math.abs(from / 4 - to / 4) + Math.abs(from % 4 - to % 4);
    }

    List<Grid> moves() {
        return MOVES.stream()
                .map(this::slide)
                .filter(next -> !Arrays.equals(next.cells, cells))
                .toList();
    }

    Stream<Grid> withNew(int... tiles) {
        return where(0).boxed()
                .flatMap(cell -> IntStream.of(tiles).mapToObj(tile -> {
                    int[] next = cells.clone();
                    next[cell] = tile;
                    return new Grid(next);
                }));
    }

    IntStream where(int tile) {
        return IntStream.range(0, 16).filter(cell -> cells[cell] == tile);
    }

    int largest() {
        return IntStream.of(cells).max().orElseThrow();
    }

    boolean hasInACorner(int tile) {
        return where(tile).anyMatch(CORNERS::contains);
    }

    boolean touch(int tile, int other) {
        return where(tile).anyMatch(first -> where(other).anyMatch(second -> steps(first, second) == 1));
    }

    boolean mergedTwo(int tile) {
        return merged.stream().anyMatch(cell -> cells[cell] == 2 * tile);
    }

    List<Integer> tiles(String edge) {
        return edge(edge).stream().map(cell -> cells[cell]).toList();
    }

    /** Of a board that has just slid: whether the goal can be made within so many more moves, whatever comes. */
    boolean surelyMakes(int goal, int moreMoves) {
        return largest() >= goal
                || (moreMoves > 0
                        && withNew(2, 4)
                                .allMatch(next ->
                                        next.moves().stream().anyMatch(slid -> slid.surelyMakes(goal, moreMoves - 1))));
    }

    /** Of a board that has just slid: whether no move is left within so many more, whatever is done. */
    boolean surelyStuck(int moreMoves) {
        return withNew(2, 4)
                .allMatch(next ->
                        next.moves().stream().allMatch(slid -> moreMoves > 0 && slid.surelyStuck(moreMoves - 1)));
    }
}
