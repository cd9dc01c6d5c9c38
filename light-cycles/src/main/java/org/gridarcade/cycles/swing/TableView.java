package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** A match's whole table, as large as the window allows, so that a class can read it from a projector. */
final class TableView extends JPanel {
    private static final int COLUMN = 420;
    private static final int GAP = 30;
    private static final int HEADER = 100;
    private static final int ROW = 28;
    private static final int FEWEST_ROWS = 12;

    private MatchResult table = new MatchResult(0, 0, Optional.empty(), List.of());
    private List<Name> own = List.of();

    TableView() {
        setBackground(Paints.NIGHT);
    }

    void display(MatchResult latest, List<Name> ownNames) {
        if (!latest.equals(table)) {
            table = latest;
            own = ownNames;
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        List<MatchScore> scores = table.scores();
        int columns = Math.max(1, (int) Math.ceil(Math.sqrt(scores.size() / (double) FEWEST_ROWS)));
        int rows = (scores.size() + columns - 1) / columns;
        double width = columns * (COLUMN + GAP) + GAP;
        double zoom = Math.min(getWidth() / width, getHeight() / (HEADER + ROW * (Math.max(rows, FEWEST_ROWS) + 0.5)));
        Graphics2D g = (Graphics2D) graphics.create();
        Paints.smooth(g);
        g.translate((getWidth() - width * zoom) / 2, 0);
        g.scale(zoom, zoom);
        Pen pen = new Pen(g);
        String title = table.champion().isPresent() && !scores.isEmpty()
                ? "Champion: " + MatchTable.sideOf(scores.get(0))
                : "The match so far";
        pen.style(28, Font.BOLD, table.champion().isPresent() ? ResultPanel.GOLD : Theme.TEXT)
                .fitted(title, GAP, 44, width - 2 * GAP);
        String teams = scores.stream().anyMatch(score -> score.team().isPresent()) ? "  ·  Points are the team's" : "";
        pen.style(14, Font.PLAIN, Theme.DIM)
                .left(
                        RoomCaptions.match(table.target()) + "  ·  " + Phrases.count(table.rounds(), "round") + teams,
                        GAP,
                        66);
        for (int i = 0; i < scores.size(); i++) {
            double left = GAP + (COLUMN + GAP) * Math.floorDiv(i, rows);
            if (i % rows == 0) {
                figures(pen.style(11, Font.BOLD, Theme.ACCENT), List.of("POINTS", "RIDES", "WINS"), left, HEADER - 6);
            }
            row(pen, scores.get(i), left, HEADER + ROW * (i % rows));
        }
        g.dispose();
    }

    private void row(Pen pen, MatchScore score, double left, double top) {
        Optional<Team> team = Team.of(score.team());
        boolean away = score.presence() == MatchScore.Presence.AWAY;
        Color text = table.hasWon(score) ? ResultPanel.GOLD : away ? Theme.DIM : Theme.TEXT;
        double baseline = top + 19;
        pen.box(left, top, COLUMN, ROW - 2, 8, own.contains(score.name()) ? Theme.LINE : Theme.PANEL);
        pen.style(15, Font.PLAIN, Theme.DIM).right(Integer.toString(table.placeOf(score)), left + 28, baseline);
        pen.style(17, Font.BOLD, team.map(Team::colour).orElse(text))
                .fitted(Team.mark(team, score.name()) + (away ? " (away)" : ""), left + 38, baseline, COLUMN - 200);
        figures(pen.style(17, Font.PLAIN, text), List.of(score.total(), score.rides(), score.wins()), left, baseline);
    }

    private static void figures(Pen pen, List<?> figures, double left, double baseline) {
        for (int i = 0; i < figures.size(); i++) {
            pen.right(figures.get(i).toString(), left + COLUMN - 114 + 52 * i, baseline);
        }
    }
}
