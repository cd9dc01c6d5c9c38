package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JPanel;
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
        JPanel best = table("Leader board", board, name -> false);
        if (!note.isEmpty()) {
            best.add(Theme.note(note, Theme.DIM, WIDTH), "span, left, w 0::");
        }
        panel.add(best, "top, wmax 400");
        if (!match.scores().isEmpty()) {
            List<Score> points = match.scores().stream()
                    .map(score -> new Score(score.name(), score.total()))
                    .toList();
            String title = match.champion().map(name -> "Champion: " + name).orElse("This match");
            panel.add(table(title, points, match::isAway), "top");
        } else if (!tally.isEmpty()) {
            panel.add(table("Wins tonight", tally, name -> false), "top");
        }
    }

    private JPanel table(String title, List<Score> scores, Predicate<Name> isAway) {
        JPanel table = Theme.group("wrap 3, gapy 2", "[18!, right][grow][right]");
        table.add(Theme.heading(title), "span, left, gapbottom 4");
        for (int i = 0; i < Math.min(scores.size(), Score.LISTED); i++) {
            Score score = scores.get(i);
            int style = own.contains(score.name()) ? Font.BOLD : Font.PLAIN;
            table.add(Theme.label(Integer.toString(i + 1), 12, Font.PLAIN, Theme.DIM));
            boolean away = isAway.test(score.name());
            table.add(
                    Theme.label(score.name() + (away ? " (away)" : ""), 13, style, away ? Theme.DIM : Theme.TEXT),
                    "w 0:60:, growx");
            table.add(Theme.label(Phrases.number(score.points()), 13, style, Theme.TEXT));
        }
        return table;
    }
}
