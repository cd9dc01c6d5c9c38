package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.arena.DerezText;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.flow.Phrases;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** The panel beside a replay: the frame's number, every cycle as it is after that frame, and the keys. */
record ReplayPanel(Camera camera, int lastFrame, boolean cutOff) implements SidePanel {
    private static final int HEADER = 56;
    private static final int ROW = 36;
    private static final int DEREZ_LINE = 14;
    private static final int INDENT = 14;
    private static final List<Integer> READING_COLUMNS = List.of(INDENT, 90, 146, 222);

    @Override
    public double paint(Graphics2D g, Scene scene, List<Color> colours) {
        Pen pen = new Pen(g);
        header(pen, scene.game());
        for (int rider = 0; rider < colours.size(); rider++) {
            row(pen, scene, rider, colours.get(rider));
        }
        double bottom = top(scene.game(), colours.size());
        pen.box(0, bottom + 6, WIDTH, 1, 0, Theme.LINE);
        return KeyHint.paint(pen, ReplayPlayer.HINTS, bottom + 16, WIDTH);
    }

    /** The rider whose row a point of the panel is in. */
    static OptionalInt riderAt(GameView game, Point2D point) {
        return IntStream.range(0, game.riders().size())
                .filter(rider -> point.getX() >= 0 && point.getX() <= WIDTH)
                .filter(rider -> point.getY() >= top(game, rider) && point.getY() < top(game, rider + 1))
                .findFirst();
    }

    /** A cycle's coordinates, heading, speed and wall switch. */
    static List<String> readings(CycleState cycle) {
        return List.of(
                cycle.x() + ", " + cycle.y(),
                cycle.heading().name().toLowerCase(Locale.ROOT),
                "speed " + cycle.speed(),
                cycle.wallOn() ? "wall on" : "wall off");
    }

    private static double top(GameView game, int rider) {
        return HEADER
                + IntStream.range(0, rider)
                        .map(above -> game.isRiding(above) ? ROW : ROW + DEREZ_LINE)
                        .sum();
    }

    private void header(Pen pen, GameView game) {
        String frame = "Frame " + game.frame();
        pen.style(22, Font.BOLD, Theme.TEXT).left(frame, 0, 22);
        pen.style(13, Font.PLAIN, Theme.DIM).right("of " + lastFrame, WIDTH, 22);
        pen.style(12, Font.PLAIN, Theme.DIM).fitted(rules(game) + (cutOff ? " · recording cut off" : ""), 0, 41, WIDTH);
        pen.box(0, HEADER - 6, WIDTH, 1, 0, Theme.LINE);
    }

    private static String rules(GameView game) {
        RuleSet rules = game.timing().rules();
        return rules.isClassic()
                ? "Classic"
                : "Rush · lowest speed " + rules.speedFloor(game.frame()) + " · edge " + rules.edgeInset(game.frame())
                        + " px in";
    }

    private void row(Pen pen, Scene scene, int rider, Color colour) {
        GameView game = scene.game();
        double top = top(game, rider);
        double height = top(game, rider + 1) - top;
        Optional<String> fate = DerezText.ofRider(game, rider);
        Color text = fate.isEmpty() || camera.follows(rider) ? Theme.TEXT : Theme.DIM;
        if (camera.follows(rider)) {
            pen.box(-4, top, WIDTH + 8, height, 8, Theme.LINE);
        }
        pen.box(0, top + 3, 5, height - 6, 4, colour);
        boolean charged = fate.isEmpty() && game.timing().rules().hasCharge();
        pen.style(14, fate.isEmpty() ? Font.BOLD : Font.PLAIN, text)
                .fitted(Team.markedName(game, rider), INDENT, top + 15, charged ? 136 : 180);
        if (charged) {
            new Gauges(pen, scene, rider, colour).charge(156, top + 9, 40, 3);
        }
        pen.style(12, Font.PLAIN, Theme.DIM).right(Phrases.pixels(game.walls().length(rider)), WIDTH, top + 15);
        List<String> readings = readings(game.cycle(rider));
        pen.style(12, Font.PLAIN, text);
        for (int i = 0; i < readings.size(); i++) {
            pen.left(readings.get(i), READING_COLUMNS.get(i), top + 31);
        }
        fate.ifPresent(it -> pen.fitted(it, INDENT, top + 31 + DEREZ_LINE, WIDTH - INDENT));
    }
}
