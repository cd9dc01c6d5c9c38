package org.gridarcade.gt2048.rules;

import java.util.Locale;

/** The four moves. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT;

    /** The move as players type it: {@code up}, {@code down}, {@code left} or {@code right}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The place in row or column {@code line} that lies {@code distance} cells from the edge tiles slide towards. */
    Position position(int size, int line, int distance) {
        return switch (this) {
            case UP -> new Position(distance, line);
            case DOWN -> new Position(size - 1 - distance, line);
            case LEFT -> new Position(line, distance);
            case RIGHT -> new Position(line, size - 1 - distance);
        };
    }
}
