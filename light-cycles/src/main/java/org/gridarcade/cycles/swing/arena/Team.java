package org.gridarcade.cycles.swing.arena;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.swing.look.Paints;

/** How a team is shown. Its shape says all that its hue does, for those who cannot tell the hues apart. */
public record Team(int number) {
    private static final String SYMBOLS = "●■▲◆★";

    /** A rider's team, if the game has teams. */
    public static Optional<Team> of(GameView game, int rider) {
        return game.teams().isNone()
                ? Optional.empty()
                : Optional.of(new Team(game.teams().of(rider)));
    }

    public static Optional<Team> of(OptionalInt number) {
        return number.stream().mapToObj(Team::new).findFirst();
    }

    /** The team that has won a game. */
    public static Optional<Team> winnerOf(GameView game) {
        return game.outcome().flatMap(Outcome::winner).flatMap(name -> of(game, name));
    }

    public static Optional<Team> of(GameView game, Name name) {
        return game.numberOf(name).stream().boxed().findFirst().flatMap(rider -> of(game, rider));
    }

    /** A text after the shape of a team, if there is one. */
    public static String mark(Optional<Team> team, Object text) {
        return team.map(it -> SYMBOLS.charAt(it.number()) + " ").orElse("") + text;
    }

    /** A rider's name after the shape of their team, if they have one. */
    public static String markedName(GameView game, int rider) {
        return mark(of(game, rider), game.riders().get(rider).name());
    }

    public String name() {
        return MatchResult.TEAM_NAMES.get(number);
    }

    /** Its shape and name. */
    public String label() {
        return mark(Optional.of(this), name());
    }

    public Color colour() {
        return RiderColours.visible(Colour.PALETTE.get(number));
    }

    /** Paints the team's shape around a point, solid or hollow. */
    void paint(Graphics2D g, double x, double y, double radius, boolean solid) {
        Shape shape = switch (number) {
            case 0 -> new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
            case 1 -> polygon(x, y, 4, Math.PI / 4, radius * 1.3, radius * 1.3);
            case 2 -> polygon(x, y, 3, 0, radius * 1.4, radius * 1.4);
            case 3 -> polygon(x, y, 4, 0, radius * 1.45, radius * 0.95);
            default -> polygon(x, y, 10, 0, radius * 1.5, radius * 0.6);
        };
        g.setColor(colour());
        if (solid) {
            g.fill(shape);
            g.setColor(Paints.NIGHT);
        }
        g.setStroke(new BasicStroke((float) radius / 5));
        g.draw(shape);
    }

    /** Its corners lie at the two radii by turns, the first one clockwise from the top by the tilt. */
    private static Shape polygon(double x, double y, int corners, double tilt, double even, double odd) {
        Path2D path = new Path2D.Double();
        path.moveTo(x + even * Math.sin(tilt), y - even * Math.cos(tilt));
        for (int corner = 1; corner < corners; corner++) {
            double angle = tilt + 2 * Math.PI * corner / corners;
            double radius = corner % 2 == 0 ? even : odd;
            path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        }
        path.closePath();
        return path;
    }
}
