package org.gridarcade.cycles.swing.look;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Draws lines and text like neon tubes. It has glyphs for the digits and the few capitals that the window needs. */
public final class Neon {
    private static final int HEIGHT = 8;
    private static final double SPACING = 2.6;
    private static final int GLOW_LAYERS = 6;
    private static final Pattern STROKE = Pattern.compile("\\d+");

    /** Each glyph is polylines, separated by spaces; each pair of digits is the x and y of a corner. */
    private static final Map<Character, String> GLYPHS = Map.ofEntries(
            Map.entry('0', "105061675818070110"),
            Map.entry('1', "022028"),
            Map.entry('2', "005061635414050868"),
            Map.entry('3', "005061635424 5465675808"),
            Map.entry('4', "00031464 6068"),
            Map.entry('5', "6000045465675808"),
            Map.entry('6', "50100107185867655404"),
            Map.entry('7', "00606228"),
            Map.entry('8', "105061635414030110 1405071858676554"),
            Map.entry('9', "18586761501001031464"),
            Map.entry('C', "601001071868"),
            Map.entry('E', "601001071868 0444"),
            Map.entry('G', "6010010718686434"),
            Map.entry('H', "0008 6068 0464"),
            Map.entry('I', "0008"),
            Map.entry('L', "00071868"),
            Map.entry('O', "105061675818070110"),
            Map.entry('S', "60100103145465675808"),
            Map.entry('T', "0060 3038"),
            Map.entry('Y', "000314546360 3438"));

    private Neon() {}

    /** Writes a text centred on a point. */
    public static void write(
            Graphics2D g, String text, double x, double y, double height, Color colour, double opacity) {
        Path2D tubes = outline(text);
        Rectangle2D bounds = tubes.getBounds2D();
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.scale(height / HEIGHT, height / HEIGHT);
        place.translate(-bounds.getCenterX(), -bounds.getCenterY());
        glow(g, place.createTransformedShape(tubes), height / 16, colour, opacity);
    }

    /** Draws a shape's outline as a lit tube. */
    public static void glow(Graphics2D g, Shape tube, double width, Color colour, double opacity) {
        for (int layer = GLOW_LAYERS; layer > 0; layer--) {
            stroke(g, tube, width * (1 + layer * 0.8), Paints.faded(colour, opacity * 0.045));
        }
        stroke(g, tube, width, Paints.faded(colour, opacity));
        stroke(g, tube, width * 0.4, Paints.faded(Color.WHITE, opacity * 0.8));
    }

    private static void stroke(Graphics2D g, Shape tube, double width, Color colour) {
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setColor(colour);
        g.draw(tube);
    }

    private static Path2D outline(String text) {
        Path2D path = new Path2D.Double();
        double left = 0;
        for (int i = 0; i < text.length(); i++) {
            String glyph = GLYPHS.getOrDefault(text.charAt(i), "");
            for (String tube :
                    STROKE.matcher(glyph).results().map(MatchResult::group).toList()) {
                path.moveTo(left + (tube.charAt(0) - '0'), tube.charAt(1) - '0');
                for (int corner = 2; corner < tube.length(); corner += 2) {
                    path.lineTo(left + (tube.charAt(corner) - '0'), tube.charAt(corner + 1) - '0');
                }
            }
            left = Math.max(left, path.getBounds2D().getMaxX()) + SPACING;
        }
        return path;
    }
}
