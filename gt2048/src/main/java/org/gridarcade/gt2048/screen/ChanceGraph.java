package org.gridarcade.gt2048.screen;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.coach.Phrases;
import org.gridarcade.gt2048.coach.ReviewedMove;
import org.gridarcade.gt2048.coach.Stage;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;

/** A stage's chances as bars across the panel, from the first move to the last, with a mark under one move. */
record ChanceGraph(Stage stage) {
    /** A cell that is filled by 0 to 8 eighths. */
    private static final String FILLS = " ▁▂▃▄▅▆▇█";

    private static final int EIGHTHS = FILLS.length() - 1;
    private static final int LABEL_COLUMNS = 4;

    /** The scale ends at 1, 2 or 5 times a power of ten, from this one up. */
    private static final int LOWEST_POWER = -9;

    /** Takes {@code rows} lines, and one more for the mark. */
    void draw(Panel panel, Palette palette, int rows, ReviewedMove marked) {
        double top = top();
        int width = Layout.PANEL_COLUMNS
                - Math.max(LABEL_COLUMNS, Phrases.chance(top).length());
        List<List<ReviewedMove>> stretches = stage.stretches(width);
        List<List<ReviewedMove>> columns = IntStream.range(0, width)
                .mapToObj(column -> stretches.get(column * stretches.size() / width))
                .toList();
        for (int row = rows - 1; row >= 0; row--) {
            StringBuilder bars = new StringBuilder();
            for (List<ReviewedMove> column : columns) {
                int height = (int) Math.round(Stage.lowestChance(column) / top * rows * EIGHTHS);
                bars.append(FILLS.charAt(Math.max(0, Math.min(EIGHTHS, height - row * EIGHTHS))));
            }
            String label = row == rows - 1 ? Phrases.chance(top) : row == 0 ? "0%" : "";
            panel.line(bars.toString(), palette.accent(), label, palette.faint());
        }
        panel.line(
                columns.stream()
                        .map(column -> column.contains(marked) ? "▲" : "─")
                        .collect(Collectors.joining()),
                palette.text());
    }

    /** The chance at the top of the scale, which is lower for a goal that was never likely. */
    private double top() {
        double highest = Stage.highestChance(stage.moves());
        return IntStream.range(LOWEST_POWER, 0)
                .mapToDouble(power -> Math.pow(10, power))
                .flatMap(unit -> DoubleStream.of(unit, 2 * unit, 5 * unit))
                .filter(top -> top >= highest)
                .findFirst()
                .orElse(1);
    }
}
