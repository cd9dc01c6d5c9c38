package org.gridarcade.launcher.gt2048.positions;

import static java.util.stream.Collectors.groupingBy;
import static org.gridarcade.launcher.gt2048.positions.Row.CELLS;
import static org.gridarcade.launcher.gt2048.positions.Row.SIZE;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table's column names, which tell the board's cells from other columns, such as an id or a score.
 *
 * @param cellColumns the columns that hold the board, in reading order; empty if the names do not tell
 */
record Header(Delimiter delimiter, List<String> names, List<Integer> cellColumns) {
    /** The words for an empty cell are no names. */
    private static final Pattern NAME = Pattern.compile("(?!(null|none)\\b)\\p{L}.*");

    /** Empty if the line is not a header. */
    static Optional<Header> parse(String line) throws IOException {
        Delimiter delimiter = Delimiter.of(line);
        List<String> names = delimiter.split(line.toLowerCase(Locale.ROOT));
        List<String> written = names.stream().filter(name -> !name.isEmpty()).toList();
        if (written.isEmpty() || !(written.stream().allMatch(NAME.asMatchPredicate()) || countsColumns(written))) {
            return Optional.empty();
        }
        List<Integer> cellColumns = cellColumns(names);
        // A spreadsheet pads a title with empty fields, so only written names count.
        boolean table = !cellColumns.isEmpty() || (delimiter != Delimiter.SPACE && written.size() > 2);
        return table ? Optional.of(new Header(delimiter, names, cellColumns)) : Optional.empty();
    }

    /** Pandas names columns 0, 1, 2, 3, which no row of tiles can be. */
    private static boolean countsColumns(List<String> names) {
        int first = names.get(0).equals("0") ? 0 : 1;
        return Row.isRowOrPosition(names.size())
                && IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals(Integer.toString(first + i)));
    }

    private static List<Integer> cellColumns(List<String> names) {
        List<Integer> named = IntStream.range(0, names.size())
                .filter(column -> !names.get(column).isEmpty())
                .boxed()
                .toList();
        List<List<Integer>> alike =
                named.stream().collect(groupingBy(column -> shape(names.get(column)))).values().stream()
                        .filter(group -> group.size() == CELLS || (group.size() == SIZE && named.size() < CELLS))
                        .toList();
        if (alike.size() == 1) {
            return inOrderOfNames(alike.get(0), names);
        }
        return named.stream()
                .filter(column -> JsonPosition.BOARD_NAMES.contains(names.get(column)))
                .findFirst()
                .map(List::of)
                .orElse(Row.isRowOrPosition(named.size()) ? named : List.of());
    }

    /** The same for names of one series: c1 and c16, a and d, or r0c0 and r3c3. */
    private static String shape(String name) {
        return name.replaceAll("\\d+", "0").replaceAll("(?<!\\p{L})\\p{L}(?!\\p{L})", "a");
    }

    /** Columns a to p, or c1 to c16, may have been moved: an export that sorts them puts c10 before c2. */
    private static List<Integer> inOrderOfNames(List<Integer> columns, List<String> names) {
        if (columns.stream().map(names::get).allMatch(name -> name.matches("[a-p]"))) {
            return columns.stream().sorted(Comparator.comparing(names::get)).toList();
        }
        String stem = names.get(columns.get(0)).replaceAll("\\d+$", "");
        if (!columns.stream().map(names::get).allMatch(name -> name.matches(Pattern.quote(stem) + "\\d+"))) {
            return columns;
        }
        return columns.stream()
                .sorted(Comparator.comparing(
                        column -> new BigInteger(names.get(column).substring(stem.length()))))
                .toList();
    }

    /** Words such as "My board" are column names only if a whole board stands below the word. */
    private boolean isTitleAbove(List<String> fields) {
        return delimiter == Delimiter.SPACE
                && cellColumns.size() == 1
                && (fields.size() != names.size()
                        || fields.get(cellColumns.get(0)).length() < CELLS);
    }

    /** The fields of a line that hold the board, or empty if the line is to be read as if there were no header. */
    Optional<List<String>> cellFields(Piece.Text line) throws IOException {
        // In a column of notes, a # starts no comment.
        List<String> fields = delimiter.split(line.raw());
        boolean onlyCells = cellColumns.size() == names.size();
        if (onlyCells || fields.size() != names.size()) {
            fields = delimiter.split(line.withoutComment());
        }
        if (isTitleAbove(fields)) {
            return Optional.empty();
        }
        if (fields.size() == names.size() && !cellColumns.isEmpty()) {
            return Optional.of(cellColumns.stream().map(fields::get).toList());
        }
        if (cellColumns.isEmpty() && fields.size() == names.size() && !Row.isRowOrPosition(fields.size())) {
            throw new IllegalArgumentException(
                    "the header does not tell which of its %s columns are the board; name them c1 to c16, or c1 to c4"
                            .formatted(names.size()));
        }
        if (!cellColumns.isEmpty()
                && names.stream().filter(name -> !name.isEmpty()).count() > cellColumns.size()) {
            throw new IllegalArgumentException(
                    "the header has %s columns, but this line has %s".formatted(names.size(), fields.size()));
        }
        return Optional.empty();
    }
}
