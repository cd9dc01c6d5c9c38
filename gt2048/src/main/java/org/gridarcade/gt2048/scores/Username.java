package org.gridarcade.gt2048.scores;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A player's name: printable text, trimmed. Names that differ only in letter case are equal. */
public final class Username {
    public static final int MAX_LENGTH = 32;

    private static final Pattern EDGE_SPACES = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

    /** Format characters can hide or reorder text, but some scripts and emoji need the joiners and tags. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}[\\p{Cf}&&[^\\u200C\\u200D\\x{E0020}-\\x{E007F}]]]");

    private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{Cf}\\p{M}]");

    private final String text;
    private final String folded;

    /** Throws {@link IllegalArgumentException}, with a message for the player, if {@code typed} is no valid name. */
    public Username(String typed) {
        text = composed(EDGE_SPACES.matcher(typed.strip()).replaceAll(""));
        if (UNPRINTABLE.matcher(text).find()) {
            throw new IllegalArgumentException("a name cannot hold control characters");
        }
        if (!VISIBLE.matcher(text).find()) {
            throw new IllegalArgumentException("a name needs at least one visible character");
        }
        if (text.codePointCount(0, text.length()) > MAX_LENGTH) {
            throw new IllegalArgumentException("a name has at most " + MAX_LENGTH + " characters");
        }
        // Going through upper case makes "ß" equal to "SS", and both forms of sigma equal.
        folded = composed(text.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT));
    }

    /** Some systems type an accented letter as one character, others as two. */
    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Username name && folded.equals(name.folded);
    }

    @Override
    public int hashCode() {
        return folded.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
