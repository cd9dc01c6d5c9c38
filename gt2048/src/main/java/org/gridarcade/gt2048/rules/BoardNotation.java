package org.gridarcade.gt2048.rules;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards as text: the cells row by row, with {@code .} for an empty one. */
public final class BoardNotation {
    /** The largest tile that a game on the standard board can make. */
    private static final int MAX_TILE = 131_072;

    private static final int MIN_CELL_WIDTH = 4;
    private static final int MAX_QUOTED_LENGTH = 20;

    /** Whatever stands between the separators, brackets and quotes that people and exports put around numbers. */
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z}\\uFEFF,;|│┃║/\\[\\](){}\"']+");

    private static final Pattern EMPTY_CELL = Pattern.compile("[._·-]|null|None");

    /** Exports write 2.0 or 2E+00 for 2, but 2.000 could as well mean two thousand. */
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}(\\.00?)?|[0-9](\\.[0-9]{1,20})?[eE]\\+?0?[0-9]");

    /** A tile with its thousands set apart, as in 1,024. No tile is 024 or 192, so it cannot be two cells. */
    private static final Pattern THOUSANDS = Pattern.compile(
            "(?<![0-9])(1_024|2_048|4_096|8_192|16_384|32_768|65_536|131_072)(?![0-9])".replace("_", "[,.'’\\p{Zs}]"));

    /** Solvers write each cell's exponent as a hex digit. A length near the right one is taken for a slip. */
    private static final Pattern HEX_BOARD = Pattern.compile("(?:0[xX])?(\\p{XDigit}{12,20})");

    private static final int HEX_DIGITS = 16;

    private BoardNotation() {}

    /**
     * Reads a board of a known size. The size is never guessed, so that a missing cell cannot pass for a smaller board.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no such board
     */
    public static GT2048Board parse(String text, int size) {
        List<GT2048Cell> cells = cells(text);
        if (cells.size() != size * size) {
            throw new IllegalArgumentException("a board of size %s has %s cells, not %s; write 0 for an empty cell"
                    .formatted(size, size * size, cells.size()));
        }
        return GT2048Board.of(cells);
    }

    /**
     * Reads however many cells the text holds.
     *
     * @throws IllegalArgumentException with a message for the user, if something in it is no cell
     */
    public static List<GT2048Cell> cells(String text) {
        String ungrouped =
                THOUSANDS.matcher(text).replaceAll(tile -> tile.group().replaceAll("[^0-9]", ""));
        return WORD.matcher(ungrouped)
                .results()
                .map(MatchResult::group)
                .flatMap(BoardNotation::parseWord)
                .toList();
    }

    private static Stream<GT2048Cell> parseWord(String word) {
        Matcher hex = HEX_BOARD.matcher(word);
        if (!hex.matches()) {
            return Stream.of(parseCell(word));
        }
        String digits = hex.group(1);
        if (digits.length() != HEX_DIGITS) {
            throw new IllegalArgumentException(
                    "a board in hex has 16 digits, one for each cell, not " + digits.length());
        }
        return digits.chars().mapToObj(digit -> GT2048Cell.ofExponent(HexFormat.fromHexDigit(digit)));
    }

    private static GT2048Cell parseCell(String word) {
        if (EMPTY_CELL.matcher(word).matches()) {
            return GT2048Cell.EMPTY;
        }
        double number = NUMBER.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        if (number != Math.rint(number) || number > MAX_TILE) {
            String quoted = word.length() > MAX_QUOTED_LENGTH ? word.substring(0, MAX_QUOTED_LENGTH) + "..." : word;
            throw new IllegalArgumentException(
                    "'" + quoted + "' is not a cell: write 0 or a power of two from 2 to " + MAX_TILE);
        }
        return new GT2048Cell((int) number);
    }

    /** A line per row, right-aligned in columns that keep their width until a tile needs more. */
    public static List<String> format(GT2048Board board) {
        int width =
                Math.max(MIN_CELL_WIDTH, Integer.toString(board.largestTile()).length());
        return IntStream.range(0, board.size())
                .mapToObj(row -> IntStream.range(0, board.size())
                        .mapToObj(
                                column -> board.cell(new Position(row, column)).toString())
                        .map(cell -> " ".repeat(width - cell.length()) + cell)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
