package org.gridarcade.gt2048.code;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A code's version, length and checksum, which tell how it was damaged before any move is read. */
final class Envelope {
    static final int MAX_LENGTH = 60_000;

    /** A digit, so that no keyboard capitalises it and no shell takes the code for an option. */
    private static final char VERSION = '1';

    private static final int LENGTH_DIGITS = 3;
    private static final int CHECKSUM_DIGITS = 6;
    private static final int BODY_START = 1 + LENGTH_DIGITS;
    private static final int OVERHEAD = BODY_START + CHECKSUM_DIGITS;

    /** What wrapping, quoting and the sentence around a code add to it. */
    private static final Pattern WRAPPING =
            Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pd}\\p{Pi}\\p{Pf}\"'`„‚<>()*_\\\\.,…]+");

    /** The label before a printed code, as it reads without its wrapping. */
    private static final Pattern LABEL = Pattern.compile("^(?i:(game)?code:?)");

    private Envelope() {}

    static String seal(String body) {
        return VERSION + Base62.fixed(body.length() + OVERHEAD, LENGTH_DIGITS) + body + checksum(VERSION + body);
    }

    /** The body of a pasted code. Throws an {@link IllegalArgumentException} that tells the player what is wrong. */
    static String open(String pasted) {
        String code = unwrap(pasted);
        if (code.length() < BODY_START) {
            throw code.isEmpty() || code.charAt(0) == VERSION ? refusal("is cut short; copy all of it") : notACode();
        }
        long length = new Base62(code.substring(1)).readFixed(LENGTH_DIGITS);
        boolean intact = code.length() >= OVERHEAD && code.endsWith(checksum(code.charAt(0) + body(code)));
        if (code.charAt(0) != VERSION) {
            throw intact ? refusal("is from a later release; upgrade Grid Arcade to open it") : notACode();
        }
        if (intact && length == code.length()) {
            return body(code);
        }
        if (intact || length == code.length() || length > MAX_LENGTH) {
            throw refusal("is mistyped: a character is wrong, or in the wrong letter case; copy it again");
        }
        throw refusal(
                code.length() < length
                        ? "is cut short: it has %s of its %s characters; copy all of it, and put it in quotes"
                                .formatted(code.length(), length)
                        : "is too long: it has %s characters, not %s; copy only the code"
                                .formatted(code.length(), length));
    }

    private static String unwrap(String pasted) {
        String code = LABEL.matcher(WRAPPING.matcher(pasted).replaceAll("")).replaceFirst("");
        if (code.length() > MAX_LENGTH) {
            throw refusal("is too long: the limit is " + MAX_LENGTH + " characters");
        }
        for (int i = 0; i < code.length(); i++) {
            if (!Base62.isDigit(code.charAt(i))) {
                throw refusal("is mistyped: character %s is '%s', but a code has only 0-9, A-Z and a-z"
                        .formatted(i + 1, Character.toString(code.codePointAt(i))));
            }
        }
        return code;
    }

    private static String body(String code) {
        return code.substring(BODY_START, code.length() - CHECKSUM_DIGITS);
    }

    private static String checksum(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(US_ASCII));
        return Base62.fixed(crc.getValue(), CHECKSUM_DIGITS);
    }

    private static IllegalArgumentException notACode() {
        return new IllegalArgumentException(
                "that is not a game code, or its start is cut off or mistyped: a code begins with " + VERSION);
    }

    private static IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException("the code " + cause);
    }
}
