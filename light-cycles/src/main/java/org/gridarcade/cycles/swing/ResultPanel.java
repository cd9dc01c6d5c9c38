package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.flow.GameResult;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/**
 * Stands beside the arena after a game: who won, what became of each rider, the match, and the leader board.
 *
 * @param height the riders' rows close up to fit it, and the tables get only what those leave
 */
record ResultPanel(GameResult result, ScoresPanel scores, double height) implements SidePanel {
    private static final int ROW = 38;
    private static final int TIGHTEST_ROW = 33;
    private static final int TABLE_TITLE = 34;
    private static final int SCORE_ROW = 18;
    private static final int POINTS_WIDTH = 72;
    static final Color GOLD = new Color(0xFFD75E);

    ResultPanel(GameResult result, ScoresPanel scores) {
        this(result, scores, Double.POSITIVE_INFINITY);
    }

    @Override
    public SidePanel within(double limit) {
        return new ResultPanel(result, scores, limit);
    }

    @Override
    public double paint(Graphics2D g, Scene scene, List<Color> colours) {
        Pen pen = new Pen(g);
        Function<Name, Optional<Team>> teamOf = name -> Team.of(scene.game(), name)
                .or(() -> Team.of(result.match().scoreOf(name).team()));
        Function<Name, Color> colourOf = name -> scene.game().numberOf(name).stream()
                .mapToObj(colours::get)
                .findFirst()
                .or(() -> teamOf.apply(name).map(Team::colour))
                .orElse(Theme.DIM);
        double y = header(pen, result.hero().map(colourOf).orElse(Theme.TEXT));
        double step = Math.max(
                TIGHTEST_ROW, Math.min(ROW, (height - y) / result.rows().size()));
        for (GameResult.Row row : result.rows()) {
            row(pen, row, teamOf.apply(row.name()), colourOf.apply(row.name()), y);
            y += step;
        }
        if (result.match().isMatch() || scores.tally().isEmpty()) {
            return board(pen, y, height);
        }
        double tallyHeight = TABLE_TITLE + SCORE_ROW * Math.min(scores.tally().size(), Score.LISTED);
        y = board(pen, y, Math.max((y + height) / 2, height - tallyHeight));
        return table(pen, "WINS TONIGHT", scores.tally(), y, height);
    }

    private double board(Pen pen, double top, double bottom) {
        double y = table(pen, "LEADER BOARD", scores.board(), top, bottom);
        if (y == top || scores.note().isEmpty()) {
            return y;
        }
        pen.style(12, Font.PLAIN, Theme.DIM).fitted(scores.note(), 0, y + 13, WIDTH);
        return y + SCORE_ROW;
    }

    private double header(Pen pen, Color hero) {
        MatchTable table = result.match();
        boolean crowned = table.champion().isPresent();
        if (crowned) {
            pen.box(-8, -6, WIDTH + 16, 64, 14, Paints.faded(hero, 0.2));
        }
        pen.style(27, Font.BOLD, crowned ? GOLD : hero).fitted(result.headline(), 0, 26, WIDTH);
        pen.style(13, Font.PLAIN, Theme.TEXT).fitted(result.detail(), 0, 47, WIDTH);
        if (!table.isMatch()) {
            return 64;
        }
        String match = RoomCaptions.match(table.target()).toUpperCase(Locale.ROOT);
        pen.style(11, Font.BOLD, Theme.ACCENT).left(match, 0, 80);
        double after = pen.width(match) + 10;
        pen.style(12, Font.PLAIN, Theme.TEXT).fitted(table.outlook(), after, 80, WIDTH - after);
        return 90;
    }

    private void row(Pen pen, GameResult.Row row, Optional<Team> team, Color colour, double y) {
        MatchTable table = result.match();
        double room = WIDTH - 14 - (table.isMatch() ? POINTS_WIDTH : 0);
        pen.box(0, y + 3, 5, 29, 4, colour);
        pen.style(14, Font.BOLD, row.away() ? Theme.DIM : Theme.TEXT)
                .fitted(
                        Team.mark(team, row.name()) + (row.own() ? " (you)" : row.away() ? " (away)" : ""),
                        14,
                        y + 15,
                        room);
        pen.style(11.5f, Font.PLAIN, Theme.DIM).fitted(row.fate(), 14, y + 30, room);
        if (table.isMatch()) {
            MatchScore score = table.scoreOf(row.name());
            pen.style(17, Font.BOLD, Theme.TEXT).right(Integer.toString(score.total()), WIDTH, y + 18);
            double left = WIDTH - POINTS_WIDTH + 8;
            if (score.gained() > 0) {
                pen.style(13, Font.BOLD, colour).left("+" + score.gained(), left, y + 18);
            }
            double share = Math.min(1, (double) score.total() / table.target());
            pen.box(left, y + 25, WIDTH - left, 5, 5, Theme.LINE);
            pen.box(left, y + 25, (WIDTH - left) * share, 5, 5, colour);
        }
    }

    /** Paints as many rows as fit, or nothing if none does. */
    private double table(Pen pen, String title, List<Score> table, double top, double bottom) {
        int rows = (int) Math.min(Score.LISTED, (bottom - top - TABLE_TITLE) / SCORE_ROW);
        if (rows < 1) {
            return top;
        }
        pen.box(0, top + 8, WIDTH, 1, 0, Theme.LINE);
        pen.style(11, Font.BOLD, Theme.ACCENT).left(title, 0, top + 28);
        double y = top + TABLE_TITLE;
        for (int i = 0; i < Math.min(table.size(), rows); i++) {
            Score score = table.get(i);
            int style = scores.own().contains(score.name()) ? Font.BOLD : Font.PLAIN;
            pen.style(11, Font.PLAIN, Theme.DIM).right(Integer.toString(i + 1), 14, y + 13);
            pen.style(12.5f, style, Theme.TEXT).right(Phrases.number(score.points()), WIDTH, y + 13);
            pen.fitted(score.name().toString(), 22, y + 13, WIDTH - 80);
            y += SCORE_ROW;
        }
        return y;
    }
}
