package org.gridarcade.launcher.gt2048.positions;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** What stands between the fields of a table. */
enum Delimiter {
    BAR('|'),
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    SPACE(' ');

    private static final Pattern DRAWN_BAR = Pattern.compile("[│┃║]");
    private static final Pattern OUTER_BARS = Pattern.compile("^ *\\||\\| *$");

    private final char character;

    Delimiter(char character) {
        this.character = character;
    }

    /** A stray quote is left for the reading of cells, whose message is more use than the parser's. */
    private CSVFormat format() {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(character)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
    }

    /** The line's delimiter: of those that it holds, the one that stands in it most. A space is the last resort. */
    static Delimiter of(String line) {
        String plain = DRAWN_BAR.matcher(line).replaceAll("|");
        if (plain.indexOf(BAR.character) >= 0 && plain.strip().endsWith("|")) {
            return BAR;
        }
        // Commas may outnumber the delimiter, as decimal marks: 2,0;4,0;0,0;8,0.
        return List.of(BAR, TAB, SEMICOLON, COMMA).stream()
                .filter(delimiter -> delimiter.countIn(plain) > 0)
                .max(Comparator.comparingLong(delimiter -> delimiter.countIn(plain) + (delimiter == COMMA ? 0 : 1)))
                .orElse(SPACE);
    }

    private long countIn(String line) {
        return line.chars().filter(c -> c == character).count();
    }

    List<String> split(String line) throws IOException {
        String record = switch (this) {
            case BAR ->
                OUTER_BARS.matcher(DRAWN_BAR.matcher(line).replaceAll("|")).replaceAll("");
            case SPACE -> line.strip().replaceAll(" +", " ");
            default -> line;
        };
        try (CSVParser parser = CSVParser.parse(record, format())) {
            return parser.stream()
                    .flatMap(fields -> fields.stream())
                    .map(String::strip)
                    .toList();
        }
    }
}
