package org.gridarcade.gt2048.input;

import java.io.IOException;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;
import org.jline.utils.NonBlockingReader;

/** Makes keys of what a terminal sends. An unknown escape sequence is one key, so its letters never become moves. */
final class KeyReader {
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int CTRL_L = 12;
    private static final int CTRL_Z = 26;
    private static final int ESC = 27;
    private static final int DELETE = 127;

    /** An escape that nothing follows within this time is the Esc key. */
    private static final long ESCAPE_MILLIS = 100;

    private static final long WAIT_MILLIS = 1000;

    private static final int MAX_PARAMETERS_LENGTH = 16;

    private final NonBlockingReader in;
    private boolean pasting;

    KeyReader(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits for the next key. Empty at the end of the input, and for Ctrl-C and Ctrl-D. */
    Optional<Key> read() throws IOException {
        if (pasting) {
            return readPasted();
        }
        int first;
        do {
            // Without a time limit JLine would hold a lock while it waits, and the terminal could not be closed.
            first = in.read(WAIT_MILLIS);
        } while (first == NonBlockingReader.READ_EXPIRED);
        if (first == NonBlockingReader.EOF || first == CTRL_C || first == CTRL_D) {
            return Optional.empty();
        }
        Key key = startingWith(first);
        pasting = key == Key.Control.PASTE_START;
        return Optional.of(key);
    }

    /** Pasted control characters do nothing. A pause ends the paste too, so a lost end mark cannot lock the keys. */
    private Optional<Key> readPasted() throws IOException {
        int first = in.read(WAIT_MILLIS);
        Key key = first < 0 ? Key.Control.PASTE_END : startingWith(first);
        pasting = key != Key.Control.PASTE_END;
        return Optional.of(pasting && !(key instanceof Key.Typed) ? Key.Control.OTHER : key);
    }

    private Key startingWith(int first) throws IOException {
        return switch (first) {
            case CTRL_L -> Key.Control.REDRAW;
            case CTRL_Z -> Key.Control.SUSPEND;
            case '\r', '\n' -> Key.Control.ENTER;
            case '\b', DELETE -> Key.Control.BACKSPACE;
            case '\t' -> Key.Control.TAB;
            case ESC -> afterEscape();
            default -> character((char) first);
        };
    }

    private Key character(char first) throws IOException {
        if (Character.isHighSurrogate(first)) {
            return new Key.Typed(Character.toCodePoint(first, (char) in.read()));
        }
        return Character.isISOControl(first) ? Key.Control.OTHER : new Key.Typed(first);
    }

    private Key afterEscape() throws IOException {
        int introducer = in.peek(ESCAPE_MILLIS);
        if (introducer < 0 || introducer == ESC) {
            return Key.Control.ESCAPE;
        }
        in.read();
        if (introducer != '[' && introducer != 'O') {
            // This is how terminals send a key with Alt.
            return Key.Control.OTHER;
        }
        StringBuilder parameters = new StringBuilder();
        int last = in.read(ESCAPE_MILLIS);
        for (; last >= ' ' && last < '@'; last = in.read(ESCAPE_MILLIS)) {
            if (parameters.length() < MAX_PARAMETERS_LENGTH) {
                parameters.append((char) last);
            }
        }
        if (introducer == 'O' && last >= 'p' && last <= 'y') {
            // A keypad in application mode sends these for its digits.
            return new Key.Typed('0' + last - 'p');
        }
        return switch (last) {
            case 'A' -> new Key.Arrow(Direction.UP);
            case 'B' -> new Key.Arrow(Direction.DOWN);
            case 'C' -> new Key.Arrow(Direction.RIGHT);
            case 'D' -> new Key.Arrow(Direction.LEFT);
            case '~' ->
                switch (parameters.toString()) {
                    case "200" -> Key.Control.PASTE_START;
                    case "201" -> Key.Control.PASTE_END;
                    default -> Key.Control.OTHER;
                };
            case '[' -> {
                // The Linux console sends F1 to F5 as ESC [ [ and a letter.
                in.read(ESCAPE_MILLIS);
                yield Key.Control.OTHER;
            }
            default -> Key.Control.OTHER;
        };
    }
}
