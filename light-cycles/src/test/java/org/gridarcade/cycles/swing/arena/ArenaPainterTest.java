package org.gridarcade.cycles.swing.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Headless.class)
class ArenaPainterTest {
    /** With its margins, a picture of this side has one screen pixel to each of the grid's. */
    private static final int ONE_TO_ONE = 1030;

    private static final int MARGIN = 15;
    private static final Color ADA = new Color(Colour.PALETTE.get(0).rgb());

    private final GameView game = Scenes.game();
    private long now;
    private final ArenaPainter painter = new ArenaPainter(() -> now);

    private static BufferedImage paint(ArenaPainter painter, Scene scene, int side, int density) {
        BufferedImage image = new BufferedImage(side * density, side * density, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(density, density);
        painter.paint(g, scene, side);
        g.dispose();
        return image;
    }

    private BufferedImage paint(Wall... fresh) {
        return paint(painter, Scenes.of(game, 100, fresh), ONE_TO_ONE, 1);
    }

    private static Color at(BufferedImage image, int x, int y) {
        return new Color(image.getRGB(MARGIN + x, MARGIN + y));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void assertSameAsAFreshPainter(BufferedImage image) {
        BufferedImage fresh = paint(new ArenaPainter(() -> 0), Scenes.of(game, 100), image.getWidth(), 1);
        assertThat(Arrays.mismatch(pixels(image), pixels(fresh)))
                .as("the first pixel that differs")
                .isEqualTo(-1);
    }

    @Test
    void aClosingEdgeIsBrightOnItsLastFatalPixelAndNoFurther() {
        RuleSet rules = new RuleSet("rush", 4, 0, 0, 0, 20, 20);
        int inset = rules.edgeInset(100);

        BufferedImage image =
                paint(painter, Scenes.of(Scenes.game(Timing.STANDARD.withRules(rules)), 100), ONE_TO_ONE, 1);

        assertThat(List.of(inset - 1, 1000 - inset))
                .allMatch(x -> at(image, x, 333).getRed() > 200);
        assertThat(List.of(inset, 999 - inset)).allMatch(x -> at(image, x, 333).getRed() < 60);
    }

    @Test
    void exactlyThePixelsThatKillAreBrightEvenInAOnePixelGapBetweenWhiteWalls() {
        for (int y = 100; y < 120; y += 2) {
            game.walls().lay(2, new Wall(100, y, Heading.EAST, 30));
        }
        game.walls().lay(0, new Wall(130, 125, Heading.NORTH, 30));

        BufferedImage image = paint();

        for (int y = 80; y < 140; y++) {
            for (int x = 80; x < 150; x++) {
                double lightness = Lab.of(at(image, x, y)).lightness();
                if (game.walls().blocks(x, y)) {
                    assertThat(at(image, x, y)).isEqualTo(x == 130 ? ADA : Color.WHITE);
                } else {
                    assertThat(lightness).isLessThan(RiderColours.MIN_LIGHTNESS - 10);
                }
            }
        }
        assertThat(at(image, 131, 110).getBlue())
                .as("the glow")
                .isGreaterThan(at(image, 160, 110).getBlue() + 30);
    }

    @ParameterizedTest(name = "side {0} at {1}x")
    @CsvSource({"300,1,1", "777,1,1", "1030,1,1", "1029,2,2", "1029,3,3"})
    void aWallIsSharpAndAsWideAsOneGridPixelAtAnySize(int side, int density, int width) {
        game.walls().lay(0, new Wall(333, 100, Heading.SOUTH, 300));

        BufferedImage image = paint(painter, Scenes.of(game, 100), side, density);

        assertThat(IntStream.range(0, image.getWidth())
                        .filter(x -> image.getRGB(x, image.getHeight() / 4) == ADA.getRGB()))
                .hasSize(width);
    }

    /** The widths of Ada's walls, as a row of the picture crosses them. */
    private List<Integer> wallWidths(int side) {
        BufferedImage image = paint(painter, Scenes.of(game, 100), side, 1);
        String row = IntStream.range(0, side)
                .mapToObj(x -> image.getRGB(x, side / 4) == ADA.getRGB() ? "#" : " ")
                .collect(Collectors.joining());
        return Arrays.stream(row.strip().split(" +")).map(String::length).toList();
    }

    @ParameterizedTest
    @CsvSource({"1290,1", "1440,1", "1900,1", "2160,2"})
    void wallsAreEquallyThickAtAFractionalScaleAndEveryGapShows(int side, int width) {
        for (int x = 300; x < 400; x += 2) {
            game.walls().lay(0, new Wall(x + x / 350, 100, Heading.SOUTH, 300));
        }

        assertThat(wallWidths(side)).hasSize(50).containsOnly(width);
    }

    @ParameterizedTest
    @ValueSource(ints = {1290, 1440, 1900, 2160})
    void wallsThatTouchShowNoGap(int side) {
        for (int x = 300; x < 400; x++) {
            game.walls().lay(0, new Wall(x, 100, Heading.SOUTH, 300));
        }

        assertThat(wallWidths(side)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 1500})
    void wallsDrawnBitByBitLookTheSameAsWallsDrawnAtOnce(int side) {
        BufferedImage last = null;
        for (Wall piece : List.of(
                new Wall(100, 100, Heading.EAST, 7),
                new Wall(107, 100, Heading.EAST, 1),
                new Wall(108, 100, Heading.EAST, 9),
                new Wall(117, 100, Heading.NORTH, 5),
                new Wall(117, 95, Heading.NORTH, 10),
                new Wall(117, 70, Heading.WEST, 10))) {
            game.walls().lay(1, piece);
            last = paint(painter, Scenes.of(game, 100), side, 1);
        }

        assertSameAsAFreshPainter(last);
    }

    @Test
    void aPredictedWallShowsAndLeavesNoTraceIfItWasWrong() {
        game.walls().lay(1, new Wall(10, 3, Heading.EAST, 50));

        assertThat(at(paint(new Wall(0, 0, Heading.EAST, 20), new Wall(20, 0, Heading.SOUTH, 20)), 20, 10))
                .isEqualTo(ADA);

        assertSameAsAFreshPainter(paint());
    }

    @Test
    void theNextGameStartsOnACleanGrid() {
        GameView earlier = Scenes.game();
        earlier.walls().lay(0, new Wall(10, 10, Heading.EAST, 500));
        paint(painter, Scenes.of(earlier, 100), ONE_TO_ONE, 1);

        assertSameAsAFreshPainter(paint());
    }

    @Test
    void aCycleTrailsBehindItsPixelAndOnlyYourOwnIsRinged() {
        BufferedImage image = paint();

        assertThat(Lab.of(at(image, 497, 913)).lightness())
                .as("Bo's tail, to the south")
                .isGreaterThan(60);
        assertThat(Lab.of(at(image, 497, 887)).lightness()).as("the way ahead").isLessThan(30);
        assertThat(Lab.of(at(image, 223, 900)).lightness()).as("Ada's ring").isGreaterThan(50);
        assertThat(Lab.of(at(image, 523, 900)).lightness()).as("beside Bo").isLessThan(30);
    }

    @Test
    void aDerezBurstsByTheClockEvenWhenTheGameStandsStill() {
        paint();
        game.apply(new Notice.Derezzed(new Derez(1, 500, 500, Derez.Cause.WALL, 0)));

        assertThat(Lab.of(at(paint(), 505, 500)).lightness()).isGreaterThan(60);
        assertThat(painter.isAnimating()).isTrue();

        now += TimeUnit.SECONDS.toNanos(4);
        assertSameAsAFreshPainter(paint());
        assertThat(painter.isAnimating()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "WALL,1,hit Bo's wall",
                "WALL,0,hit their own wall",
                "CYCLE,2,collided with Cy",
                "EDGE,0,hit the edge"
            })
    void itIsSaidWhoHitWhat(Derez.Cause cause, int other, String words) {
        assertThat(DerezText.of(game, new Derez(0, 1, 1, cause, other))).isEqualTo(words);
    }
}
