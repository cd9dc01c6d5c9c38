package org.gridarcade.gt2048.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.code.GameCode;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.session.CodeLines;

/** A game's code, with nothing beside it, so that selecting its rows copies only the code. */
final class CodePage implements Page {
    private static final int MAX_COLUMNS = 72;

    /** The title, the command, the way back, and the gaps between the parts. */
    private static final int OTHER_ROWS = 6;

    private static final String ADVICE = "The code holds the whole game, with no name or score. It stays on the"
            + " terminal when you quit. To go on or review it, on any computer, run:";

    private final PageController pages;
    private final Optional<String> code;

    CodePage(PageController pages, GameRecord game) {
        this.pages = pages;
        code = GameCode.write(game);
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
        if (code.isEmpty()) {
            canvas.centre(canvas.rows() / 2 - 1, CodeLines.TOO_LONG, palette.text());
            canvas.centre(canvas.rows() / 2 + 1, "Esc back", palette.faint());
            return;
        }
        List<String> advice = TextFormat.wrap(ADVICE, columns);
        List<String> lines = cut(CodeLines.LABEL + code.get(), columns);
        if (lines.size() + advice.size() + OTHER_ROWS > canvas.rows()) {
            lines = TextFormat.wrap("The code does not fit in this window. Quit to see it.", columns);
        }
        int row = (canvas.rows() - lines.size() - advice.size() - OTHER_ROWS) / 2;
        canvas.bold(left, row, "Take this game home", palette.accent());
        row += 2;
        for (String line : lines) {
            canvas.bold(left, row++, line, palette.text());
        }
        row++;
        for (String line : advice) {
            canvas.text(left, row++, line, palette.text());
        }
        canvas.text(left + 2, row, CodeLines.COMMAND, palette.accent());
        canvas.centre(row + 2, "Esc back", palette.faint());
    }

    private static List<String> cut(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); start += columns) {
            lines.add(text.substring(start, Math.min(text.length(), start + columns)));
        }
        return lines;
    }
}
