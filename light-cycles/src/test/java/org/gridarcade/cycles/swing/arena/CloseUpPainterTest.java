package org.gridarcade.cycles.swing.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.playback.Replays;
import org.gridarcade.cycles.playback.Zoom;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.swing.look.Paints;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Headless.class)
class CloseUpPainterTest {
    private static final int CELL = 20;
    private static final int SIDE = CELL * Zoom.CLOSEST.pixelsAcross();

    private final Playback playback = new Playback(Replays.withFourDerezzes());
    private final List<Color> colours = RiderColours.of(playback.at(0).game().riders());
    private final BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);

    private void paint(Scene scene, int rider) {
        Graphics2D g = image.createGraphics();
        new ArenaPainter(() -> 0)
                .paint(g, scene, SIDE, Camera.OVERVIEW.following(rider).withZoom(Zoom.CLOSEST));
        g.dispose();
    }

    /** The colour at a place given in cells from the middle of the picture. */
    private Color at(double right, double down) {
        return new Color(image.getRGB((int) (SIDE / 2 + right * CELL), (int) (SIDE / 2 + down * CELL)));
    }

    @Test
    void theCameraFollowsTheRiderAndEachPixelIsACellOfItsOwn() {
        Color ed = colours.get(4);
        for (int frame = 25; frame <= 28; frame++) {
            paint(playback.at(frame), Replays.DI);
            int toWall = frame - 30;

            assertThat(IntStream.rangeClosed(-10, 10).filter(down -> at(2, down).equals(ed)))
                    .containsExactly(toWall);
            assertThat(IntStream.rangeClosed(-10, 0)
                            .filter(right -> at(right, toWall).equals(ed)))
                    .containsExactly(-5, -4, -3, -2, -1, 0);
            assertThat(at(2.5, toWall)).isEqualTo(Paints.NIGHT);
        }
    }

    @Test
    void aDerezCrossesTheLastPixelAndFramesTheOneThatWasHit() {
        paint(playback.at(30), Replays.DI);

        assertThat(at(0, 0)).isEqualTo(colours.get(Replays.DI));
        assertThat(at(0, -1)).isEqualTo(colours.get(4));
        assertThat(List.of(at(-0.5, -1), at(0.5, -1), at(0, -1.5))).containsOnly(Color.WHITE);
    }

    @Test
    void theFloorEndsAtTheEdge() {
        paint(playback.at(8), Replays.ADA);

        assertThat(at(-2, 3)).isEqualTo(at(5, 3)).isNotEqualTo(at(-3, 3));
    }

    @Test
    void theFloorEndsAtTheClosingEdgeInRush() {
        GameView game = Scenes.game(new Timing(0, 0, RuleSet.RUSH));
        int frame = IntStream.iterate(0, next -> next + 1)
                .filter(next -> RuleSet.RUSH.edgeInset(next) == 95)
                .findFirst()
                .orElseThrow();
        paint(Scenes.of(game, frame), 0);

        // The rider is in row 900, and the last safe row is 904.
        assertThat(at(3, 4)).isEqualTo(at(3, -4)).isNotEqualTo(at(3, 5));
    }
}
