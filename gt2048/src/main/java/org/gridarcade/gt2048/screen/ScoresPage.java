package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.ScoreTable;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Session;

/** Every player's best, a screenful at a time. */
final class ScoresPage implements Page {
    private static final int MAX_COLUMNS = 46;
    private static final int PLACE_AND_SCORE_COLUMNS = 14;
    private static final int LINES = 9;

    private final PageController pages;
    private final List<ScoreTable.Entry> ranking;
    private final Username player;
    private int first;

    ScoresPage(PageController pages, Session session) {
        this.pages = pages;
        ranking = session.ranking();
        player = session.current().user();
    }

    @Override
    public void press(Key key) {
        key.arrowDirection().ifPresentOrElse(this::scroll, pages::showGame);
    }

    private void scroll(Direction direction) {
        int step = direction == Direction.DOWN || direction == Direction.RIGHT ? 1 : -1;
        first = Math.max(0, Math.min(first + step, ranking.size() - LINES));
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Palette palette = canvas.palette();
        int lines = Math.max(1, Math.min(LINES, ranking.size()));
        int top = (canvas.rows() - lines - 6) / 2;
        int columns = canvas.fit(MAX_COLUMNS);
        int left = canvas.leftToCentre(columns);
        canvas.centre(top, "Best scores", palette.accent());
        canvas.fill(left - 1, 2 * top + 3, columns + 2, 2 * lines + 2, palette.slot());
        if (ranking.isEmpty()) {
            canvas.centre(top + 2, "None yet: practice does not count.", palette.text());
        }
        for (int place = first; place < Math.min(first + LINES, ranking.size()); place++) {
            ScoreTable.Entry entry = ranking.get(place);
            int row = top + 2 + place - first;
            String name = TextFormat.shorten(entry.user().toString(), columns - PLACE_AND_SCORE_COLUMNS);
            String score = TextFormat.number(entry.score());
            canvas.text(left, row, entry.user().equals(player) ? "▸" : " ", palette.accent());
            canvas.text(left + 1, row, "%3s  %s".formatted(place + 1, name), palette.text());
            canvas.bold(left + columns - 1 - score.length(), row, score, palette.text());
        }
        canvas.centre(top + lines + 3, "Scores last until you quit.", palette.faint());
        canvas.centre(top + lines + 5, ranking.size() > LINES ? "↑↓ more    Esc back" : "Esc back", palette.faint());
    }
}
