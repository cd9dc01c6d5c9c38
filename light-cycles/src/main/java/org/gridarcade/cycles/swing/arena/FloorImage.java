package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.swing.look.Paints;

/**
 * A picture of the grid that walls are drawn into once, so that a frame costs the same however many there are.
 *
 * <p>Glows are combined by taking the brighter, never by adding. Drawing a wall twice therefore changes nothing, and no
 * crowd of walls can make a free pixel look like one.
 */
final class FloorImage {
    private static final double GLOW_REACH = 14;
    private static final int TILE = 50;
    private static final Color CENTRE = new Color(0x08142A);
    private static final Color CORNER = new Color(0x040914);
    private static final Color TILE_LINE = new Color(70, 150, 255, 20);
    private static final Color EDGE = new Color(0x9FE8FF);

    /** Marks a wall's own pixels, which no glow may tint. An RGB image ignores these bits. */
    private static final int SOLID = 0xFF000000;

    private final Viewport viewport;
    private final BufferedImage image;
    private final int[] pixels;
    private final int[] bare;
    private final int reach;

    /** What is left of the glow, out of 256, by distance from the wall down and across. */
    private final int[][] falloff;

    /** The glow's pixels for each wall colour, laid out like the falloff. */
    private final Map<Color, int[][]> glows = new HashMap<>();
    /** The pixels under each predicted wall, the latest first. */
    private final Deque<Raster> covered = new ArrayDeque<>();

    FloorImage(Viewport viewport) {
        this.viewport = viewport;
        image = new BufferedImage(viewport.side(), viewport.side(), BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        reach = (int) Math.max(6, Math.round(GLOW_REACH * viewport.scale()));
        falloff = new int[reach + 1][reach + 1];
        for (int down = 0; down <= reach; down++) {
            for (int across = 0; across <= reach; across++) {
                double nearness = Math.min(1, Math.max(0, 1 - (Math.hypot(down, across) - 1) / reach));
                falloff[down][across] = (int) (256 * Math.pow(nearness, 2.4));
            }
        }
        paintTiles();
        // The edge is as fatal as a wall, so it is drawn as one, on the first pixels outside the grid.
        List.of(
                        new Wall(-1, -1, Heading.EAST, Grid.SIZE + 1),
                        new Wall(Grid.SIZE, -1, Heading.SOUTH, Grid.SIZE + 1),
                        new Wall(Grid.SIZE, Grid.SIZE, Heading.WEST, Grid.SIZE + 1),
                        new Wall(-1, Grid.SIZE, Heading.NORTH, Grid.SIZE + 1))
                .forEach(edge -> draw(edge, EDGE));
        bare = pixels.clone();
    }

    /** Takes every wall away. */
    void clear() {
        System.arraycopy(bare, 0, pixels, 0, pixels.length);
        glows.clear();
    }

    private void paintTiles() {
        int side = viewport.side();
        int margin = viewport.margin();
        Graphics2D g = image.createGraphics();
        g.setColor(Paints.NIGHT);
        g.fillRect(0, 0, side, side);
        g.setPaint(new RadialGradientPaint(
                side / 2f, side / 2f, side * 0.7f, new float[] {0, 1}, new Color[] {CENTRE, CORNER}));
        g.fillRect(margin, margin, side - 2 * margin, side - 2 * margin);
        g.setColor(TILE_LINE);
        for (int line = TILE; line < Grid.SIZE; line += TILE) {
            g.fill(viewport.core(new Wall(line, 0, Heading.SOUTH, Grid.SIZE)));
            g.fill(viewport.core(new Wall(0, line, Heading.EAST, Grid.SIZE)));
        }
        g.dispose();
        Arrays.setAll(pixels, i -> pixels[i] & ~SOLID);
    }

    Viewport viewport() {
        return viewport;
    }

    BufferedImage image() {
        return image;
    }

    /** Draws a wall that the server has confirmed. */
    void draw(Wall wall, Color colour) {
        drawGlow(viewport.bounds(wall), colour);
        Rectangle core = viewport.core(wall).intersection(new Rectangle(viewport.side(), viewport.side()));
        int solid = colour.getRGB() | SOLID;
        for (int y = core.y; y < core.y + core.height && core.width > 0; y++) {
            Arrays.fill(pixels, y * viewport.side() + core.x, y * viewport.side() + core.x + core.width, solid);
        }
        closeSeams(core, solid);
    }

    /** Fills the spare pixels between this wall and those that it touches, which would otherwise look like a gap. */
    private void closeSeams(Rectangle core, int solid) {
        for (int x : new int[] {core.x - 1, core.x + core.width}) {
            for (int y = core.y; viewport.isSpare(x) && y < core.y + core.height; y++) {
                fillBetween(x, y, 1, 0, solid);
            }
        }
        for (int y : new int[] {core.y - 1, core.y + core.height}) {
            for (int x = core.x - 1; viewport.isSpare(y) && x <= core.x + core.width; x++) {
                fillBetween(x, y, 0, 1, solid);
            }
        }
    }

    private void fillBetween(int x, int y, int dx, int dy, int solid) {
        if (isSolid(x - dx, y - dy) && isSolid(x + dx, y + dy) && !isSolid(x, y)) {
            pixels[y * viewport.side() + x] = solid;
        }
    }

    private boolean isSolid(int x, int y) {
        int side = viewport.side();
        return x >= 0 && x < side && y >= 0 && y < side && (pixels[y * side + x] & SOLID) != 0;
    }

    private void drawGlow(Rectangle bounds, Color colour) {
        Rectangle area = glowing(bounds);
        int[][] glow = glows.computeIfAbsent(colour, this::glowOf);
        int[] across = new int[Math.max(0, area.width)];
        Arrays.setAll(across, x -> distance(area.x + x, bounds.x, bounds.width));
        for (int y = area.y; y < area.y + area.height; y++) {
            int[] row = glow[distance(y, bounds.y, bounds.height)];
            int at = y * viewport.side() + area.x;
            for (int x = 0; x < across.length; x++, at++) {
                if ((pixels[at] & SOLID) == 0) {
                    pixels[at] = brighter(pixels[at], row[across[x]]);
                }
            }
        }
    }

    private int[][] glowOf(Color colour) {
        double strength = glowStrength(colour);
        return Arrays.stream(falloff)
                .map(row -> Arrays.stream(row)
                        .map(left -> tint(colour.getRGB(), (int) (strength * left)))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Draws a wall that is only predicted, until {@link #erasePredictedWalls}. */
    void drawPredictedWall(Wall wall, Color colour) {
        Rectangle area = glowing(viewport.bounds(wall));
        if (!area.isEmpty()) {
            covered.push(image.getData(area));
            draw(wall, colour);
        }
    }

    void erasePredictedWalls() {
        covered.forEach(patch -> image.getRaster().setDataElements(0, 0, patch));
        covered.clear();
    }

    /** Dark colours get a stronger glow than pale ones. Every glow stays darker than the darkest wall. */
    private static double glowStrength(Color colour) {
        return 0.64 - 0.0033 * Lab.of(colour).lightness();
    }

    private Rectangle glowing(Rectangle bounds) {
        Rectangle area = new Rectangle(bounds);
        area.grow(reach, reach);
        return area.intersection(new Rectangle(viewport.side(), viewport.side()));
    }

    private static int distance(int position, int start, int length) {
        return Math.max(0, Math.max(start - position, position - (start + length - 1)));
    }

    private static int brighter(int one, int other) {
        return Math.max(one & 0xFF0000, other & 0xFF0000)
                | Math.max(one & 0xFF00, other & 0xFF00)
                | Math.max(one & 0xFF, other & 0xFF);
    }

    private static int tint(int colour, int strength) {
        int result = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int dark = (CORNER.getRGB() >> shift) & 0xFF;
            int glow = dark + (((((colour >> shift) & 0xFF) - dark) * strength) >> 8);
            result |= glow << shift;
        }
        return result;
    }
}
