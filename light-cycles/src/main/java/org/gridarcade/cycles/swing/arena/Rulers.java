package org.gridarcade.cycles.swing.arena;

import java.awt.Font;
import java.awt.Graphics2D;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** Paints the coordinates along the top and the left of a close-up. */
final class Rulers {
    private static final int TOP_HEIGHT = 22;
    private static final int LEFT_WIDTH = 34;
    private static final int TICK = 5;
    private static final int LEAST_SPACING = 44;

    private Rulers() {}

    /** @param unit screen pixels to a point of text */
    static void paint(Graphics2D g, CloseUpViewport view, double unit) {
        Pen pen = new Pen(g);
        double height = TOP_HEIGHT * unit;
        double width = LEFT_WIDTH * unit;
        double tick = TICK * unit;
        pen.box(0, 0, view.side(), height, 0, Paints.NIGHT);
        pen.box(0, 0, width, view.side(), 0, Paints.NIGHT);
        pen.style((float) (11 * unit), Font.PLAIN, Theme.DIM);
        for (int column : numbered(view, view.x(), unit)) {
            int middle = view.left(column) + view.cell() / 2;
            String number = Integer.toString(column);
            if (middle > width) {
                pen.box(middle, height - tick, 1, tick, 0, Theme.DIM);
                pen.left(number, middle - pen.width(number) / 2, height - tick - 3 * unit);
            }
        }
        for (int row : numbered(view, view.y(), unit)) {
            int middle = view.top(row) + view.cell() / 2;
            if (middle > height) {
                pen.box(width - tick, middle, tick, 1, 0, Theme.DIM);
                pen.right(Integer.toString(row), width - tick - 3 * unit, middle + 4 * unit);
            }
        }
    }

    /** Round coordinates on the grid, far enough apart for their numbers. */
    private static int[] numbered(CloseUpViewport view, double middle, double unit) {
        int step = IntStream.of(5, 10, 20)
                .filter(pixels -> pixels * view.cell() >= LEAST_SPACING * unit)
                .findFirst()
                .orElse(50);
        return IntStream.rangeClosed((int) middle - view.reach(), (int) middle + view.reach())
                .filter(coordinate -> coordinate % step == 0 && coordinate >= 0 && coordinate < Grid.SIZE)
                .toArray();
    }
}
