package org.gridarcade.gt2048.code;

/** Reads and writes numbers in ASCII digits and letters, the only characters that every shell and chat leaves alone. */
final class Base62 {
    static final int BASE = 62;

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    private final String text;
    private int next;

    /** A reader of this text, which holds only digits. */
    Base62(String text) {
        this.text = text;
    }

    static boolean isDigit(int character) {
        return DIGITS.indexOf(character) >= 0;
    }

    /** The number, taken as unsigned, with leading zeros up to this width. */
    static String fixed(long number, int width) {
        StringBuilder digits = new StringBuilder();
        for (long rest = number; rest != 0 || digits.length() < width; rest = Long.divideUnsigned(rest, BASE)) {
            digits.append(DIGITS.charAt((int) Long.remainderUnsigned(rest, BASE)));
        }
        return digits.reverse().toString();
    }

    /** The number, after one digit that says how many it has. */
    static String counted(long number) {
        String digits = fixed(number, 0);
        return fixed(digits.length(), 1) + digits;
    }

    long readFixed(int width) {
        if (next + width > text.length()) {
            throw new IllegalArgumentException("too few digits");
        }
        long number = 0;
        for (int i = 0; i < width; i++) {
            number = number * BASE + DIGITS.indexOf(text.charAt(next++));
        }
        return number;
    }

    int readDigit() {
        return (int) readFixed(1);
    }

    long readCounted() {
        return readFixed(readDigit());
    }

    boolean isAtEnd() {
        return next == text.length();
    }
}
