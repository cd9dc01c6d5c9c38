package org.gridarcade.gt2048.coach;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Every clause that the coach can say, as a pattern, with what must be true of the board for a player to accept it. */
final class Claims {
    private static final String MOVE = "(up|down|left|right)";
    private static final String EDGE = "(\\w+ row|\\w+ column)";
    private static final String TILE = "(\\d+)";

    /** Longer wins take too long to try in full. HintTest plays one out. */
    private static final int LONGEST_WIN_TRIED = 4;

    /** A clause as it was read, said of the move that led from {@code before} to {@code after}. */
    record Said(MatchResult words, Grid before, Grid after) {
        int number(int group) {
            return Integer.parseInt(words.group(group));
        }

        String word(int group) {
            return words.group(group);
        }

        Grid other(int group) {
            return before.slide(word(group));
        }

        boolean leftCorner(int tile, Grid slid) {
            return tile == before.largest()
                    && before.hasInACorner(tile)
                    && before.where(tile).filter(Grid.CORNERS::contains).allMatch(cell -> slid.cells[cell] < tile);
        }

        /** Whether the move takes such a tile nearer to (-1) or further from (1) an edge, or the largest tile. */
        boolean moves(Grid slid, int tile, int sign, String place) {
            List<List<Integer>> readings = place.contains(" ")
                    ? List.of(Grid.edge(place))
                    : before.where(Integer.parseInt(place)).mapToObj(List::of).toList();
            return readings.stream().anyMatch(cells -> {
                IntUnaryOperator distance = from -> cells.stream()
                        .mapToInt(cell -> Grid.steps(from, cell))
                        .min()
                        .orElseThrow();
                return before.where(tile)
                        .anyMatch(from ->
                                sign * (distance.applyAsInt(slid.wentTo[from]) - distance.applyAsInt(from)) > 0);
            });
        }
    }

    final Map<Pattern, Predicate<Said>> all = new LinkedHashMap<>();

    Claims() {
        endings();
        corner();
        row();
        tiles();
    }

    private void add(String pattern, Predicate<Said> truth) {
        all.put(Pattern.compile(pattern), truth);
    }

    private void endings() {
        add("no other move changes the board", s -> s.before.moves().size() == 1);
        add("it makes " + TILE + " now", s -> s.after.mergedTwo(s.number(1) / 2));
        add(
                "you can make " + TILE + " within (\\d+) moves, whatever comes",
                s -> s.number(2) > LONGEST_WIN_TRIED || s.after.surelyMakes(s.number(1), s.number(2) - 1));
        add("you can make " + TILE + " on the next move, whatever comes", s -> s.after.surelyMakes(s.number(1), 1));
        add(
                "after " + MOVE + " you would soon be stuck, whatever comes",
                s -> s.other(1).surelyStuck(10));
        add(
                "after " + MOVE + ", a new (2|4) would end the game",
                s -> s.other(1)
                                .withNew(s.number(2))
                                .allMatch(next -> next.moves().isEmpty())
                        && s.after.withNew(2, 4).noneMatch(next -> next.moves().isEmpty()));
    }

    private void corner() {
        add("it makes a new " + TILE + " in the corner", s -> madeInCorner(s.after, s.number(1)));
        add(MOVE + " would make a new " + TILE + " in the corner", s -> madeInCorner(s.other(1), s.number(2)));
        add(
                "it puts the " + TILE + " in a corner",
                s -> !s.before.hasInACorner(s.number(1))
                        && s.before.where(s.number(1)).anyMatch(from -> Grid.CORNERS.contains(s.after.wentTo[from])));
        add(
                "it keeps the " + TILE + " in its corner; " + MOVE + " would pull it out",
                s -> s.before
                                .where(s.number(1))
                                .anyMatch(cell -> Grid.CORNERS.contains(cell) && s.after.cells[cell] == s.number(1))
                        && s.leftCorner(s.number(1), s.other(2)));
        add(
                "after " + MOVE + ", a new tile could force the " + TILE + " out of its corner",
                s -> s.other(1)
                        .withNew(2, 4)
                        .anyMatch(next -> !next.moves().isEmpty()
                                && next.moves().stream()
                                        .allMatch(
                                                slid -> new Said(s.words, next, slid).leftCorner(s.number(2), slid))));
        add("the " + TILE + " leaves its corner", s -> s.leftCorner(s.number(1), s.after));
        add(
                MOVE + " would put the " + TILE + " in a corner",
                s -> !s.before.hasInACorner(s.number(2))
                        && !s.after.hasInACorner(s.number(2))
                        && s.before
                                .where(s.number(2))
                                .anyMatch(from -> Grid.CORNERS.contains(s.other(1).wentTo[from])));
    }

    private void row() {
        add(
                "it merges two " + TILE + "s in the " + EDGE,
                s -> s.after
                        .where(2 * s.number(1))
                        .anyMatch(cell -> s.after.merged.contains(cell)
                                && Grid.edge(s.word(2)).contains(cell)));
        add(MOVE + " could let a new tile in (above|under|behind) the " + TILE, s -> {
            String edge = Map.of("up", "bottom row", "down", "top row", "left", "right column", "right", "left column")
                    .get(s.word(1));
            return s.word(2).equals(Map.of("up", "under", "down", "above").getOrDefault(s.word(1), "behind"))
                    && s.before.tiles(edge).contains(s.before.largest())
                    && s.before
                            .where(s.number(3))
                            .anyMatch(cell -> Grid.edge(edge).contains(cell) && s.other(1).cells[cell] == 0);
        });
        add(
                "it keeps the " + EDGE + " full, so that it cannot shift",
                s -> !s.before.tiles(s.word(1)).contains(0) && cannotShift(s.after, s.word(1)));
        add(
                "it fills the " + EDGE + ", so that its tiles cannot shift",
                s -> s.before.tiles(s.word(1)).contains(0) && cannotShift(s.after, s.word(1)));
        add(
                "it leaves the " + EDGE + " in order of size; " + MOVE + " would not",
                s -> isInOrder(s.after, s.word(1)) && !isInOrder(s.other(2), s.word(1)));
        add(
                "the " + TILE + " leaves the " + EDGE,
                s -> s.before.tiles(s.word(2)).contains(s.number(1)) && s.moves(s.after, s.number(1), 1, s.word(2)));
    }

    private void tiles() {
        add(
                "it merges two " + TILE + "s into " + TILE,
                s -> s.after.mergedTwo(s.number(1)) && s.number(2) == 2 * s.number(1));
        add("it leaves two " + TILE + "s side by side, ready to merge", s -> s.after.touch(s.number(1), s.number(1)));
        add(
                "it (keeps|puts) the " + TILE + " next to the " + TILE + ", the next size up",
                s -> s.number(3) == 2 * s.number(2)
                        && s.after.touch(s.number(2), s.number(3))
                        && s.before.touch(s.number(2), s.number(3)) == s.word(1).equals("keeps"));
        add(
                "it leaves (\\d+) cells free; " + MOVE + " leaves only (\\d+)",
                s -> s.after.where(0).count() == s.number(1)
                        && s.other(2).where(0).count() == s.number(3)
                        && s.number(3) < s.number(1));
        add(
                MOVE + " would move the " + TILE + " away from the (.+)",
                s -> s.moves(s.other(1), s.number(2), 1, s.word(3)));
        add("it brings the " + TILE + " closer to the (.+)", s -> s.moves(s.after, s.number(1), -1, s.word(2)));
    }

    private static boolean madeInCorner(Grid slid, int tile) {
        return slid.where(tile).anyMatch(cell -> Grid.CORNERS.contains(cell) && slid.merged.contains(cell));
    }

    private static boolean cannotShift(Grid grid, String edge) {
        return IntStream.range(0, 2)
                .mapToObj(way -> Grid.MOVES.get(way + (edge.endsWith("row") ? 2 : 0)))
                .allMatch(move -> grid.slide(move).tiles(edge).equals(grid.tiles(edge)));
    }

    /** Read from either end, as a player would. */
    private static boolean isInOrder(Grid grid, String edge) {
        List<Integer> tiles = grid.tiles(edge).stream().filter(tile -> tile > 0).toList();
        return tiles.equals(tiles.stream().sorted().toList())
                || tiles.equals(tiles.stream().sorted(Comparator.reverseOrder()).toList());
    }
}
