package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import org.gridarcade.cycles.protocol.Reply;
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
        BOTS,
        SERVER,
        HOST
    }

    public FormError {
        reason = Phrases.sentence(reason);
    }

    public static FormError of(Field field, @Nullable String reason) {
        return new FormError(field, 0, String.valueOf(reason));
    }

    /** The error in a rider's row, if the server refused their name or colour; or that they are barred. */
    static Optional<FormError> ofRider(int row, Reply.Failed failed) {
        return switch (failed.code()) {
            case NAME_TAKEN, BAD_NAME -> Optional.of(new FormError(Field.NAME, row, failed.reason()));
            case COLOUR_TAKEN, BAD_COLOUR -> Optional.of(new FormError(Field.COLOUR, row, failed.reason()));
            case BARRED -> Optional.of(of(Field.SERVER, failed.reason()));
            default -> Optional.empty();
        };
    }
}
