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
    private static final int COLUMNS = Layout.PANEL_COLUMNS - LABEL_COLUMNS;

    /** Takes {@code rows} lines, and one more for the mark. */
    void draw(Panel panel, Palette palette, int rows, ReviewedMove marked) {
        List<List<ReviewedMove>> stretches = stage.stretches(COLUMNS);
        List<List<ReviewedMove>> columns = IntStream.range(0, COLUMNS)
                .mapToObj(column -> stretches.get(column * stretches.size() / COLUMNS))
                .toList();
        double top = top();
        for (int row = rows - 1; row >= 0; row--) {
            StringBuilder bars = new StringBuilder();
            for (List<ReviewedMove> column : columns) {
                int height = (int) Math.round(Stage.lowestChance(column) / top * rows * EIGHTHS);
                bars.append(FILLS.charAt(Math.max(0, Math.min(EIGHTHS, height - row * EIGHTHS))));
            }
            String label = row == rows - 1 ? Phrases.percent(top) : row == 0 ? "0%" : "";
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
        return DoubleStream.of(0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
                .filter(top -> top >= highest)
                .findFirst()
                .orElse(1);
    }
}
