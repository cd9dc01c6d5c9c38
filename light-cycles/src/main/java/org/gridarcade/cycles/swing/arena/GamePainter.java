package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.look.Neon;
import org.jspecify.annotations.Nullable;

/** Paints one game, in screen pixels from the arena's top left corner. */
final class GamePainter {
    private static final double CAPTION_SECONDS = 2.5;
    private static final double NAMED_FRAMES = 50;
    private static final double GO_FRAMES = 12;

    /** A team's shape trails its cycles, where it hides nothing that they are about to hit. */
    private static final double BADGE_BEHIND = 29;

    private static final double BADGE_RADIUS = 9;
    /** A jump of more frames than this is a seek, and the explosions within it are not shown. */
    private static final double SKIP_FRAMES = 4 * Grid.FRAMES_PER_SECOND;

    private static final Color SIGN = new Color(0x30D5FF);

    private final GameView game;
    private final List<Color> colours;

    /** When each derez was first painted, in seconds. */
    private final List<Double> derezzedAt = new ArrayList<>();

    private @Nullable WallLayer walls;
    private double lastTime = Double.NaN;

    GamePainter(GameView game) {
        this.game = game;
        colours = RiderColours.of(game.riders(), game.teams());
        // Riders who were out before the first picture get no explosion.
        game.derezzes().forEach(derez -> derezzedAt.add(Double.NEGATIVE_INFINITY));
    }

    GameView game() {
        return game;
    }

    boolean isAnimating(double seconds) {
        return derezzedAt.size() < game.derezzes().size()
                || derezzedAt.stream().anyMatch(at -> seconds - at < CAPTION_SECONDS + 0.5);
    }

    void paint(Graphics2D g, Scene scene, FloorImage floor, double density, double seconds) {
        Viewport view = floor.viewport();
        if (walls == null || !walls.floor().equals(floor)) {
            walls = new WallLayer(floor, colours);
        }
        walls.paint(g, scene);
        RuleSet rules = game.timing().rules();
        ClosingEdge.paint(g, view, rules.edgeInset((int) Math.ceil(scene.time())));
        double unit = view.unit(density);
        paintCountdown(g, scene, view);
        for (Scene.Figure figure : scene.figures()) {
            Color colour = colours.get(figure.state().rider());
            at(g, view.centre(figure.x()), view.centre(figure.y()), unit, local -> {
                ChargeRing.paint(local, figure.own() ? rules.charge(figure.state()) : 1);
                Heading heading = figure.state().heading();
                Team.of(game, figure.state().rider())
                        .ifPresent(team -> team.paint(
                                local, -BADGE_BEHIND * heading.dx(), -BADGE_BEHIND * heading.dy(), BADGE_RADIUS, true));
                CycleShape.paint(local, figure, colour, scene.time());
            });
        }
        while (derezzedAt.size() < game.derezzes().size()) {
            derezzedAt.add(scene.time() - lastTime > SKIP_FRAMES ? Double.NEGATIVE_INFINITY : seconds);
        }
        lastTime = scene.time();
        paintDerezzes(g, view, unit, seconds);
        paintNames(g, scene, view, unit);
    }

    private void paintCountdown(Graphics2D g, Scene scene, Viewport view) {
        double middle = view.side() / 2.0;
        // The frame is -1 until the first countdown notice comes; that must not be shown as "1".
        if (scene.time() < -1) {
            double secondsLeft = -scene.time() / Grid.FRAMES_PER_SECOND;
            int number = (int) Math.ceil(secondsLeft);
            double fresh = 1 - (number - secondsLeft);
            double height = view.side() * (0.16 + 0.04 * fresh * fresh);
            Neon.write(g, Integer.toString(number), middle, middle, height, SIGN, 0.3 + 0.6 * fresh);
        } else if (scene.time() >= 0
                && scene.time() < GO_FRAMES
                && game.outcome().isEmpty()) {
            Neon.write(g, "GO", middle, middle, view.side() * 0.16, SIGN, 0.8 * (1 - scene.time() / GO_FRAMES));
        }
    }

    private void paintDerezzes(Graphics2D g, Viewport view, double unit, double seconds) {
        List<Derez> derezzes = game.derezzes();

        for (int i = 0; i < derezzes.size(); i++) {
            Derez derez = derezzes.get(i);
            double age = seconds - derezzedAt.get(i);
            double x = view.centre(derez.x());
            double y = view.centre(derez.y());
            Color colour = colours.get(derez.rider());
            at(g, x, y, unit, local -> Explosion.paint(local, colour, age, derez.rider()));
            String caption = Team.markedName(game, derez.rider()) + " " + DerezText.of(game, derez);
            // Two cycles that collide share one spot, so their captions take opposite sides.
            boolean below = derez.cause() == Derez.Cause.CYCLE && derez.other() < derez.rider();
            new FloatingLabel(caption, colour, false, Math.min(1, 2 * (CAPTION_SECONDS - age)))
                    .paint(g, x, y, below, unit, view.side());
        }
    }

    /** Names fade once the game is under way, since they would hide walls. */
    private void paintNames(Graphics2D g, Scene scene, Viewport view, double unit) {
        double clear = game.teams().isNone() ? 0 : 1.5 * BADGE_RADIUS * unit;
        boolean alone = scene.figures().stream().filter(Scene.Figure::own).count() == 1;
        for (Scene.Figure figure : scene.figures()) {
            int rider = figure.state().rider();
            String name = Team.markedName(game, rider);
            boolean still = figure.state().speed() == 0 || game.outcome().isPresent();
            double opacity = still ? 1 : Math.min(1, (NAMED_FRAMES - scene.time()) / 10);
            boolean below = figure.headingKnown() && figure.state().heading() == Heading.NORTH;
            new FloatingLabel(figure.own() && alone ? "YOU · " + name : name, colours.get(rider), figure.own(), opacity)
                    .paint(
                            g,
                            view.centre(figure.x()),
                            view.centre(figure.y()) + (below ? clear : -clear),
                            below,
                            unit,
                            view.side());
        }
    }

    private static void at(Graphics2D g, double x, double y, double unit, Consumer<Graphics2D> drawing) {
        Graphics2D local = (Graphics2D) g.create();
        local.translate(x, y);
        local.scale(unit, unit);
        drawing.accept(local);
        local.dispose();
    }
}
