package org.gridarcade.gt2048.rules;

/**
 * One cell of the board: empty, or a tile that is a power of two.
 *
 * @param value 0 for an empty cell, otherwise 2, 4, 8 and so on
 */
public record GT2048Cell(int value) {
    public static final GT2048Cell EMPTY = new GT2048Cell(0);

    public GT2048Cell {
        if (value != 0 && (value < 2 || Integer.bitCount(value) != 1)) {
            throw new IllegalArgumentException(value + " is not a tile: tiles are powers of two, from 2 up");
        }
    }

    /** The tile that is two to this power, or the empty cell for 0. */
    public static GT2048Cell ofExponent(int exponent) {
        return exponent == 0 ? EMPTY : new GT2048Cell(1 << exponent);
    }

    public boolean isEmpty() {
        return value == 0;
    }

    /** Equal tiles merge, unless their sum would overflow. */
    boolean mergesWith(GT2048Cell other) {
        return equals(other) && value + other.value > 0;
    }

    GT2048Cell doubled() {
        return new GT2048Cell(2 * value);
    }

    @Override
    public String toString() {
        return isEmpty() ? "." : Integer.toString(value);
    }
}
