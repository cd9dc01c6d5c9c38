package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Function;
import org.gridarcade.cycles.rules.Grid;

/** Reads the words of a line, or the fields of a word, from left to right. */
final class Words {
    private static final int MAX_DIGITS = 9;

    private final List<String> words;
    private int position;

    private Words(List<String> words) {
        this.words = words;
    }

    /** Splits at white space. Line ends and the NULs with which C clients pad their buffers count as such. */
    static Words of(String line) {
        return split(line, " \t\r\n\0");
    }

    private static Words split(String text, String separators) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return new Words(words);
    }

    boolean hasNext() {
        return position < words.size();
    }

    /**
     * The next word.
     *
     * @param expected what should come next, to tell the sender if nothing does
     */
    String next(String expected) {
        if (!hasNext()) {
            throw new ProtocolException("expected " + expected);
        }
        return words.get(position++);
    }

    /** The next word in capitals, or the empty text at the end of the line. */
    String keyword() {
        return hasNext() ? words.get(position++).toUpperCase(Locale.ROOT) : "";
    }

    int number(String what, int min, int max) {
        String word = next(what);
        if (!word.isEmpty() && word.length() <= MAX_DIGITS && word.chars().allMatch(c -> c >= '0' && c <= '9')) {
            int number = Integer.parseInt(word);
            if (number >= min && number <= max) {
                return number;
            }
        }
        throw new ProtocolException("expected " + what + " from " + min + " to " + max);
    }

    int count(String what) {
        return number(what, 0, 999_999_999);
    }

    int coordinate() {
        return number("a coordinate", 0, Grid.SIZE - 1);
    }

    int rider() {
        return number("a rider's number", 0, Grid.MAX_RIDERS - 1);
    }

    Name name() {
        return Name.of(next("a name"));
    }

    boolean onOrOff() {
        return switch (keyword()) {
            case "ON" -> true;
            case "OFF" -> false;
            default -> throw new ProtocolException("expected on or off");
        };
    }

    /** Reads each remaining word as a record of comma-separated fields. */
    <T> List<T> records(Function<Words, T> reader) {
        return rest().stream().map(word -> reader.apply(split(word, ","))).toList();
    }

    List<String> rest() {
        List<String> rest = words.subList(position, words.size());
        position = words.size();
        return rest;
    }

    /** Joins a line's words: the reverse of reading it. */
    static <T> String line(String head, List<T> items, Function<T, String> writer) {
        StringBuilder line = new StringBuilder(head);
        items.forEach(item -> line.append(' ').append(writer.apply(item)));
        return line.toString();
    }
}
