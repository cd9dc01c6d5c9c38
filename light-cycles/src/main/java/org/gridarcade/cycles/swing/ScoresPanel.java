package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.List;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The leader board, and beside it the match's points, or else the tally of wins where the server keeps one. */
record ScoresPanel(List<Score> board, String note, List<Score> tally, MatchTable match, List<Name> own) {
    static final int WIDTH = 185;

    static ScoresPanel of(ServerSession session) {
        return new ScoresPanel(
                session.leaderboard().scores(),
                session.leaderboard().note(),
                session.room().tally(),
                MatchTable.of(session.room()),
                session.names());
    }

    static ValuePanel<ScoresPanel> panel() {
        return new ValuePanel<>("fillx, gapx 28", "[fill, sizegroup]", (panel, scores) -> scores.addTo(panel));
    }

    private void addTo(JPanel panel) {
        JPanel best = table("Leader board", board.stream().map(this::line).toList());
        if (!note.isEmpty()) {
            best.add(Theme.note(note, Theme.DIM, WIDTH), "span, left, w 0::");
        }
        panel.add(best, "top, wmax 400");
        if (!match.scores().isEmpty()) {
            panel.add(
                    table(
                            match.crowning().orElse("This match"),
                            match.sides().stream().map(this::line).toList()),
                    "top");
        } else if (!tally.isEmpty()) {
            panel.add(table("Wins tonight", tally.stream().map(this::line).toList()), "top");
        }
    }

    private record Line(String label, int points, boolean own, boolean away) {}

    private Line line(Score score) {
        return new Line(score.name().toString(), score.points(), own.contains(score.name()), false);
    }

    private Line line(MatchScore score) {
        boolean alone = score.team().isEmpty();
        return new Line(
                MatchTable.sideOf(score),
                score.total(),
                alone && own.contains(score.name()),
                alone && match.isAway(score.name()));
    }

    private static JPanel table(String title, List<Line> scores) {
        JPanel table = Theme.group("wrap 3, gapy 2", "[18!, right][grow][right]");
        table.add(Theme.heading(title), "span, left, gapbottom 4");
        for (int i = 0; i < Math.min(scores.size(), Score.LISTED); i++) {
            Line score = scores.get(i);
            int style = score.own() ? Font.BOLD : Font.PLAIN;
            table.add(Theme.label(Integer.toString(i + 1), 12, Font.PLAIN, Theme.DIM));
            boolean away = score.away();
            table.add(
                    Theme.label(score.label() + (away ? " (away)" : ""), 13, style, away ? Theme.DIM : Theme.TEXT),
                    "w 0:60:, growx");
            table.add(Theme.label(Phrases.number(score.points()), 13, style, Theme.TEXT));
        }
        return table;
    }
}
