package org.gridarcade.cycles.swing.flow;

import org.jspecify.annotations.Nullable;

/**
 * Why the start screen's form was not accepted, and the field to say so beside.
 *
 * @param player whose name or colour is meant, counted from 0
 */
public record FormError(Field field, int player, String reason) {
    /** The parts of the form. */
    public enum Field {
        NAME,
        COLOUR,
        SERVER,
        HOST
    }

    public FormError {
        reason = sentence(reason);
    }

    public static FormError of(Field field, @Nullable String reason) {
        return new FormError(field, 0, String.valueOf(reason));
    }

    /** Turns one of the protocol's lower-case reasons into a sentence. */
    static String sentence(String reason) {
        if (reason.isBlank()) {
            return "The server gave no reason.";
        }
        return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + (reason.endsWith(".") ? "" : ".");
    }
}
