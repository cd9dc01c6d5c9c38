package org.gridarcade.cycles.protocol;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A rider's name, shown as it was typed. Names that differ only in case, Unicode form or half-spaces are equal. */
public final class Name {
    private static final int MAX_CHARACTERS = 16;
    private static final int MAX_BYTES = 32;

    private static final Pattern FORM = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_.-]*");

    /** The zero-width non-joiner between two letters, which Persian spelling needs. */
    private static final Pattern HALF_SPACE = Pattern.compile("(?<=[\\p{L}\\p{M}])\\x{200C}(?=\\p{L})");

    /** Letters and marks that print as nothing, with which one rider could pass for another. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\x{34F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}]");

    private final String text;
    private final String key;

    private Name(String text, String key) {
        this.text = text;
        this.key = key;
    }

    /**
     * Reads a name.
     *
     * @throws ProtocolException if the text is not a valid name
     */
    public static Name of(String text) {
        if (isPlain(text)) {
            return new Name(text, text.toLowerCase(Locale.ROOT));
        }
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        String shown = Protocol.bytes(text) <= MAX_BYTES ? text : composed;
        int characters = composed.codePointCount(0, composed.length());
        if (characters == 0 || characters > MAX_CHARACTERS || Protocol.bytes(shown) > MAX_BYTES) {
            throw new ProtocolException(ReasonCode.BAD_NAME, "a name has 1 to 16 characters, and at most 32 bytes");
        }
        String letters = HALF_SPACE.matcher(composed).replaceAll("");
        if (!FORM.matcher(letters).matches() || INVISIBLE.matcher(letters).find()) {
            throw new ProtocolException(
                    ReasonCode.BAD_NAME, "a name has only letters, digits and _ - . and starts with a letter or digit");
        }
        // Going through capitals makes the same of a letter with two small forms, or none of its own.
        String folded = Normalizer.normalize(letters, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return new Name(shown, Normalizer.normalize(folded, Normalizer.Form.NFKC));
    }

    /** The part of a text that is a name: spaces become {@code _}; what is forbidden or too long is left out. */
    public static Optional<Name> fitting(String text) {
        String allowed = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll("")
                .replaceAll("(?U)\\s+", "_")
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd}_.\\x{200C}-]", "")
                .replaceAll("^[^\\p{L}\\p{Nd}]+|\\x{200C}(?!\\p{L})", "")
                .replaceAll("(?<![\\p{L}\\p{M}])\\x{200C}", "");
        String fits = "";
        for (Matcher grapheme = Pattern.compile("\\X").matcher(allowed); grapheme.find(); ) {
            String longer = fits + grapheme.group();
            if (longer.codePointCount(0, longer.length()) > MAX_CHARACTERS || Protocol.bytes(longer) > MAX_BYTES) {
                break;
            }
            fits = longer;
        }
        return Optional.of(fits.replaceAll("[_\\x{200C}]+$", ""))
                .filter(part -> !part.isEmpty())
                .map(Name::of);
    }

    /** Most names are ASCII, and need no Unicode tables. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || (i > 0 && "_.-".indexOf(c) >= 0))) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MAX_CHARACTERS;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && key.equals(name.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
