package org.gridarcade.cycles.rules;

import java.util.Optional;
import java.util.stream.Stream;

/** A compass direction as seen on screen, in clockwise order. */
public enum Heading {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0);

    private final int dx;
    private final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Heading clockwise() {
        return switch (this) {
            case NORTH -> EAST;
            case EAST -> SOUTH;
            case SOUTH -> WEST;
            case WEST -> NORTH;
        };
    }

    public Heading opposite() {
        return clockwise().clockwise();
    }

    public Heading anticlockwise() {
        return opposite().clockwise();
    }

    /** The heading after a command, which is this one unless the command is a turn. */
    public Heading after(Command command) {
        return switch (command) {
            case CLOCKWISE -> clockwise();
            case ANTICLOCKWISE -> anticlockwise();
            default -> this;
        };
    }

    /** The one turn that leads to {@code target}; none if that is straight ahead or straight back. */
    public Optional<Command> turnTo(Heading target) {
        return Stream.of(Command.CLOCKWISE, Command.ANTICLOCKWISE)
                .filter(turn -> after(turn) == target)
                .findFirst();
    }
}
