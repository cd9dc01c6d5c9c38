package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.arena.DerezText;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** The panel beside the arena: who is left and what became of the rest, each own cycle's gauges, and the keys. */
final class Hud {
    private static final int WIDTH = SidePanel.WIDTH;
    private static final int POINTS_WIDTH = 34;

    private static final int ROW = 34;
    private static final int DEREZ_LINE_HEIGHT = 13;

    /**
     * What the panel shows besides the game itself.
     *
     * @param own the keys of each rider who is steered from here, in order
     * @param withTips whether to say what speed and the wall switch are for
     */
    record Legend(Map<Name, List<KeyHint>> own, String note, List<KeyHint> keys, MatchTable match, boolean withTips)
            implements SidePanel {
        @Override
        public double paint(Graphics2D g, Scene scene, List<Color> colours) {
            return Hud.paint(g, this, scene, colours);
        }
    }

    private final Pen pen;
    private final Legend legend;
    private final Scene scene;
    private final GameView game;
    private final RuleSet rules;
    private final List<Color> colours;
    private double y;

    private Hud(Graphics2D g, Legend legend, Scene scene, List<Color> colours) {
        pen = new Pen(g);
        this.legend = legend;
        this.scene = scene;
        this.colours = colours;
        game = scene.game();
        rules = game.timing().rules();
    }

    private static double paint(Graphics2D g, Legend legend, Scene scene, List<Color> colours) {
        Hud hud = new Hud(g, legend, scene, colours);
        hud.header();
        IntStream.range(0, colours.size())
                .boxed()
                .sorted(Comparator.comparingInt(scene.game().teams()::of))
                .forEach(hud::rider);
        if (scene.figures().stream().anyMatch(Scene.Figure::own)) {
            legend.own()
                    .forEach((name, keys) -> scene.game().numberOf(name).ifPresent(rider -> hud.gauges(rider, keys)));
        }
        hud.footer();
        return hud.y;
    }

    static String clock(int frames) {
        int seconds = frames / Grid.FRAMES_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private void header() {
        String left = Integer.toString(game.riding().size());
        pen.style(34, Font.BOLD, Theme.TEXT).left(left, 0, 30);
        double after = pen.width(left) + 8;
        pen.style(13, Font.PLAIN, Theme.DIM).left("of " + colours.size() + " riders left", after, 30);
        int limit = game.timing().frameLimit();
        int played = (int) Math.max(0, scene.time());
        int frames = limit > 0 ? Math.max(0, limit - played) : played;
        pen.style(16, Font.BOLD, limit > 0 && frames < 30 * Grid.FRAMES_PER_SECOND ? Theme.WARNING : Theme.DIM)
                .right(clock(frames), WIDTH, 30);
        y = 34;
        divider();
        if (!rules.isClassic()) {
            rush();
        }
        MatchTable table = legend.match();
        if (table.isMatch()) {
            pen.style(11, Font.BOLD, Theme.ACCENT)
                    .left(RoomCaptions.match(table.target()).toUpperCase(Locale.ROOT), 0, y + 9);
            String round = switch (table.stage()) {
                case OPEN -> "Round " + (table.rounds() + 1);
                case CLOSING -> "Closing: the last rides";
                case FINAL -> "A final for the shared lead";
            };
            pen.style(11, Font.PLAIN, Theme.DIM).right(round, WIDTH, y + 9);
            y += 16;
        }
    }

    private void rush() {
        int frame = (int) Math.ceil(scene.time());
        pen.style(12, Font.BOLD, Theme.WARNING).left("RUSH", 0, y + 9);
        pen.style(12, Font.PLAIN, Theme.TEXT).left("Lowest speed " + rules.speedFloor(frame), 44, y + 9);
        Captions.edge(rules, frame)
                .ifPresent(edge -> pen.style(12, Font.PLAIN, Theme.WARNING).right(edge, WIDTH, y + 9));
        y += 18;
    }

    private void rider(int rider) {
        Name name = game.riders().get(rider).name();
        Optional<String> fate = DerezText.ofRider(game, rider);
        Color text = fate.isEmpty() ? Theme.TEXT : Theme.DIM;
        double baseline = y + (fate.isEmpty() ? 21 : 15);
        double right = legend.match().isMatch() ? WIDTH - POINTS_WIDTH : WIDTH;
        if (legend.match().isMatch()) {
            pen.style(15, Font.BOLD, colours.get(rider))
                    .right(Integer.toString(legend.match().totalOf(game, rider)), WIDTH, baseline);
        }
        pen.box(0, y + 3, 5, 27, 4, colours.get(rider));
        pen.style(14, fate.isEmpty() ? Font.BOLD : Font.PLAIN, text)
                .fitted(
                        Team.markedName(game, rider) + (legend.own().containsKey(name) ? " (you)" : ""),
                        14,
                        baseline,
                        right - 85);
        pen.style(13, Font.PLAIN, text).right(Phrases.pixels(game.walls().length(rider)), right, baseline);
        fate.ifPresent(
                it -> pen.style(11, Font.PLAIN, Theme.DIM).fitted(it, 14, baseline + DEREZ_LINE_HEIGHT, WIDTH - 14));
        if (fate.isEmpty() && rules.hasCharge()) {
            new Gauges(pen, scene, rider, colours.get(rider)).charge(14, y + 27, 60, 3);
        }
        y += ROW;
    }

    private void gauges(int rider, List<KeyHint> keys) {
        divider();
        Name name = game.riders().get(rider).name();
        boolean withTips =
                legend.withTips() && legend.own().keySet().iterator().next().equals(name);
        y = new Gauges(pen, scene, rider, colours.get(rider)).paint(name.toString(), y, withTips);
        y = KeyHint.paint(pen, keys, y + 2, WIDTH) - 4;
    }

    private void footer() {
        divider();
        y = KeyHint.paint(pen, legend.keys(), y, WIDTH);
        if (!legend.note().isEmpty()) {
            pen.style(11.5f, Font.PLAIN, Theme.DIM).fitted(legend.note(), 0, y + 14, WIDTH);
            y += 18;
        }
    }

    private void divider() {
        pen.box(0, y + 9, WIDTH, 1, 0, Theme.LINE);
        y += 19;
    }
}
