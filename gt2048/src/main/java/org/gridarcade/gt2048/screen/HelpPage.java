package org.gridarcade.gt2048.screen;

import java.util.Arrays;
import java.util.List;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.input.KeyBindings;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.session.Glossary;

/** Explains score, points and practice, and lists every key, on one screen. */
final class HelpPage implements Page {
    private static final int MAX_COLUMNS = 60;
    private static final int WORD_COLUMNS = 10;
    private static final int KEY_COLUMNS = 17;

    private final PageController pages;

    HelpPage(PageController pages) {
        this.pages = pages;
    }

    @Override
    public void press(Key key) {
        pages.showGame();
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Palette palette = canvas.palette();
        int columns = canvas.fit(MAX_COLUMNS);
        int left = canvas.leftToCentre(columns);
        int keysPerRow = columns / KEY_COLUMNS;
        int keyRows = (KeyBindings.ALL.size() + keysPerRow - 1) / keysPerRow;
        int textRows = 2
                + keyRows
                + Arrays.stream(Glossary.values())
                        .mapToInt(term -> meaning(term, columns).size())
                        .sum();
        int gaps = Glossary.values().length + 2;
        int gap = textRows + gaps <= canvas.rows() ? 1 : 0;

        int row = (canvas.rows() - textRows - gap * gaps) / 2;
        canvas.centre(row++, "Merge equal tiles to make 2048.", palette.accent());
        for (Glossary term : Glossary.values()) {
            row += gap;
            canvas.bold(left, row, term.word(), palette.accent());
            for (String line : meaning(term, columns)) {
                canvas.text(left + WORD_COLUMNS, row++, line, palette.text());
            }
        }
        row += gap;
        for (int i = 0; i < KeyBindings.ALL.size(); i++) {
            KeyBindings.Binding binding = KeyBindings.ALL.get(i);
            int column = left + (i / keyRows) * (columns / keysPerRow);
            canvas.bold(column, row + i % keyRows, binding.key(), palette.accent());
            canvas.text(column + binding.key().length() + 1, row + i % keyRows, binding.label(), palette.text());
        }
        canvas.centre(row + keyRows + gap, "Esc back", palette.faint());
    }

    private static List<String> meaning(Glossary term, int columns) {
        return TextFormat.wrap(term.meaning(), columns - WORD_COLUMNS);
    }
}
