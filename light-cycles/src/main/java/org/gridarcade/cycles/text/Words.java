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

    private final String text;

    /** Whether commas separate, as they do the fields of a word. Otherwise white space does. */
    private final boolean atCommas;

    private final Function<String, RuntimeException> refusal;

    // The next word is found in place and copied only if asked for, since a busy server reads 30,000 lines a second.
    private int start;
    private int end;

    private Words(String text, boolean atCommas, Function<String, RuntimeException> refusal) {
        this.text = text;
        this.atCommas = atCommas;
        this.refusal = refusal;
        advance();
    }

    /**
     * Splits at white space. Line ends and the NULs with which C clients pad their buffers count as such.
     *
     * @param refusal makes the exception for a word that is missing or wrong, from a reason for the sender
     */
    public static Words of(String line, Function<String, RuntimeException> refusal) {
        return new Words(line, false, refusal);
    }

    /** The line without the NULs that pad a buffer, which do not count towards its length. */
    public static String withoutPadding(String line) {
        return line.replace("\0", "");
    }

    private void advance() {
        start = end;
        while (start < text.length() && isSeparator(text.charAt(start))) {
            start++;
        }
        end = start;
        while (end < text.length() && !isSeparator(text.charAt(end))) {
            end++;
        }
    }

    private boolean isSeparator(char c) {
        return atCommas ? c == ',' : c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == 0;
    }

    public boolean hasNext() {
        return start < end;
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
        return take();
    }

    private String take() {
        String word = text.substring(start, end);
        advance();
        return word;
    }

    /** The next word in capitals, or the empty text at the end of the line. */
    public String keyword() {
        return take().toUpperCase(Locale.ROOT);
    }

    public int number(String what, int min, int max) {
        String word = next(what);
        if (word.length() <= MAX_DIGITS && consistsOf(word, c -> c >= '0' && c <= '9')) {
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
        boolean found = hasNext() && text.substring(start, end).equalsIgnoreCase(word);
        if (found) {
            advance();
        }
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
                .map(word -> reader.apply(new Words(word, true, refusal)))
                .toList();
    }

    public List<String> rest() {
        List<String> rest = new ArrayList<>();
        while (hasNext()) {
            rest.add(take());
        }
        return rest;
    }

    /** Joins a line's words: the reverse of reading it. */
    public static <T> String line(String head, List<T> items, Function<T, String> writer) {
        StringBuilder line = new StringBuilder(head);
        items.forEach(item -> line.append(' ').append(writer.apply(item)));
        return line.toString();
    }
}
