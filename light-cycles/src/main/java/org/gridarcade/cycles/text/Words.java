package org.gridarcade.cycles.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.gridarcade.cycles.rules.Grid;

/** Reads the words of a line, or the fields of a word, from left to right. */
public final class Words {
    private static final int MAX_DIGITS = 9;

    private final List<String> words;
    private final Function<String, RuntimeException> refusal;
    private int position;

    private Words(List<String> words, Function<String, RuntimeException> refusal) {
        this.words = words;
        this.refusal = refusal;
    }

    /**
     * Splits at white space. Line ends and the NULs with which C clients pad their buffers count as such.
     *
     * @param refusal makes the exception for a word that is missing or wrong, from a reason for the sender
     */
    public static Words of(String line, Function<String, RuntimeException> refusal) {
        return split(line, c -> c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == 0, refusal);
    }

    /** The line without the NULs that pad a buffer, which do not count towards its length. */
    public static String withoutPadding(String line) {
        return line.replace("\0", "");
    }

    private static Words split(String text, IntPredicate isSeparator, Function<String, RuntimeException> refusal) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSeparator.test(text.charAt(end))) {
                if (end > start) {
                    words.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return new Words(words, refusal);
    }

    public boolean hasNext() {
        return position < words.size();
    }

    /**
     * The next word.
     *
     * @param expected what should come next, to tell the sender if nothing does
     */
    public String next(String expected) {
        if (!hasNext()) {
            throw refusal.apply("expected " + expected);
        }
        return words.get(position++);
    }

    /** The next word in capitals, or the empty text at the end of the line. */
    public String keyword() {
        return hasNext() ? words.get(position++).toUpperCase(Locale.ROOT) : "";
    }

    public int number(String what, int min, int max) {
        String word = next(what);
        if (!word.isEmpty() && word.length() <= MAX_DIGITS && consistsOf(word, c -> c >= '0' && c <= '9')) {
            int number = Integer.parseInt(word);
            if (number >= min && number <= max) {
                return number;
            }
        }
        throw refusal.apply("expected " + what + " from " + min + " to " + max);
    }

    /** A plain loop, since this runs for every number of every datagram. */
    public static boolean consistsOf(String word, IntPredicate allowed) {
        for (int i = 0; i < word.length(); i++) {
            if (!allowed.test(word.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public int count(String what) {
        return number(what, 0, 999_999_999);
    }

    /** Skips the next word if it is this one, in any case, and says whether it was. */
    public boolean skip(String word) {
        boolean found = hasNext() && words.get(position).equalsIgnoreCase(word);
        position += found ? 1 : 0;
        return found;
    }

    public int coordinate() {
        return number("a coordinate", 0, Grid.SIZE - 1);
    }

    public int rider() {
        return number("a rider's number", 0, Grid.MAX_RIDERS - 1);
    }

    public boolean onOrOff() {
        return switch (keyword()) {
            case "ON" -> true;
            case "OFF" -> false;
            default -> throw refusal.apply("expected on or off");
        };
    }

    /** Reads each remaining word as a record of comma-separated fields. */
    public <T> List<T> records(Function<Words, T> reader) {
        return rest().stream()
                .map(word -> reader.apply(split(word, c -> c == ',', refusal)))
                .toList();
    }

    public List<String> rest() {
        List<String> rest = words.subList(position, words.size());
        position = words.size();
        return rest;
    }

    /** Joins a line's words: the reverse of reading it. */
    public static <T> String line(String head, List<T> items, Function<T, String> writer) {
        StringBuilder line = new StringBuilder(head);
        items.forEach(item -> line.append(' ').append(writer.apply(item)));
        return line.toString();
    }
}
