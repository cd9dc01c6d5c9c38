package org.gridarcade.gt2048.input;

import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;

/** One key press. */
public sealed interface Key {
    /** A printable character. */
    record Typed(int codePoint) implements Key {}

    /** An arrow key. */
    record Arrow(Direction direction) implements Key {}

    /** Keys that print nothing. */
    enum Control implements Key {
        ENTER,
        ESCAPE,
        BACKSPACE,
        SUSPEND,
        REDRAW,
        OTHER,
        TAB,
        /** The keys from here to {@link #PASTE_END} were pasted, not pressed. */
        PASTE_START,
        PASTE_END
    }

    /** The character in lower case, so that Caps Lock does no harm; 0 for any other key. */
    default int letter() {
        return this instanceof Typed typed ? Character.toLowerCase(typed.codePoint()) : 0;
    }

    /** The command that this key stands for while the board is shown. */
    default Optional<Command> command() {
        return arrowDirection().<Command>map(Command.Move::new).or(() -> KeyBindings.commandFor(letter()));
    }

    /** The way that arrows, WASD, hjkl and the keypad point. */
    default Optional<Direction> arrowDirection() {
        if (this instanceof Arrow arrow) {
            return Optional.of(arrow.direction());
        }
        return switch (letter()) {
            case 'w', 'k', '8' -> Optional.of(Direction.UP);
            case 's', 'j', '2' -> Optional.of(Direction.DOWN);
            case 'a', 'h', '4' -> Optional.of(Direction.LEFT);
            case 'd', 'l', '6' -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }
}
