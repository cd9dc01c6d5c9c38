package org.gridarcade.cycles.rules;

/** A straight run of wall: {@code length} pixels, starting with {@code (x, y)}. */
public record Wall(int x, int y, Heading heading, int length) {
    public int lastX() {
        return x + heading.dx() * (length - 1);
    }

    public int lastY() {
        return y + heading.dy() * (length - 1);
    }

    public boolean covers(int pixelX, int pixelY) {
        return isBetween(pixelX, x, lastX()) && isBetween(pixelY, y, lastY());
    }

    private static boolean isBetween(int value, int a, int b) {
        return value >= Math.min(a, b) && value <= Math.max(a, b);
    }
}
