package org.gridarcade.cycles.swing.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Headless.class)
class RiderColoursTest {
    /** What each kind of eye makes of linear RGB: the matrices of Machado, Oliveira and Fernandes (2009). */
    enum Vision {
        USUAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTANOPIA(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTERANOPIA(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
        TRITANOPIA(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

        private final double[] matrix;

        Vision(double... matrix) {
            this.matrix = matrix;
        }

        Lab see(Color colour) {
            return Lab.ofLinear(row(0, colour), row(3, colour), row(6, colour));
        }

        private double row(int start, Color colour) {
            double light = matrix[start] * Lab.linear(colour.getRed())
                    + matrix[start + 1] * Lab.linear(colour.getGreen())
                    + matrix[start + 2] * Lab.linear(colour.getBlue());
            return Math.max(0, Math.min(1, light));
        }

        double closestPair(List<Color> colours) {
            double closest = Double.MAX_VALUE;
            for (int i = 0; i < colours.size(); i++) {
                for (int j = 0; j < i; j++) {
                    closest = Math.min(closest, see(colours.get(i)).distanceTo(see(colours.get(j))));
                }
            }
            return closest;
        }
    }

    private static List<Color> colours(IntFunction<Integer> rgb) {
        return RiderColours.of(IntStream.range(0, Grid.MAX_RIDERS)
                .mapToObj(i -> new Rider(Name.of("R" + i), new Colour(rgb.apply(i))))
                .toList());
    }

    private static void assertSeenAndToldApart(List<Color> colours) {
        assertThat(colours)
                .hasSize(Grid.MAX_RIDERS)
                .allMatch(drawn -> Lab.of(drawn).lightness() >= 48);
        assertThat(Vision.USUAL.closestPair(colours)).isGreaterThanOrEqualTo(22);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x000000, 0x000080, 0xFF0000, 0x30D5F0, 0xFFFFF0})
    void tenBlackOrNearIdenticalColoursAreAllSeenAndToldApart(int first) {
        assertSeenAndToldApart(colours(i -> first + i));
    }

    @Test
    void anyTenColoursAreAllSeenAndToldApart() {
        Random random = new Random(1);
        for (int game = 0; game < 300; game++) {
            assertSeenAndToldApart(colours(i -> random.nextInt(1 << 24)));
        }
    }

    @Test
    void aDarkColourKeepsItsHue() {
        Color maroon = RiderColours.visible(Colour.of("maroon"));

        assertThat(maroon.getRed()).isGreaterThan(200);
        assertThat(maroon.getGreen() + maroon.getBlue()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void thePaletteIsDrawnAsItIsAndToldApartWithAnyColourVision(Vision vision) {
        List<Color> colours = colours(i -> Colour.PALETTE.get(i).rgb());

        assertThat(colours)
                .isEqualTo(Colour.PALETTE.stream()
                        .map(colour -> new Color(colour.rgb()))
                        .toList());
        assertThat(vision.closestPair(colours)).isGreaterThan(20);
        assertThat(vision.closestPair(colours.subList(0, 5))).isGreaterThan(30);
    }

    @Test
    void theSimulationDoesConfuseRedWithGreen() {
        List<Color> pair = List.of(new Color(0xD03020), new Color(0x608A00));

        assertThat(Vision.USUAL.closestPair(pair)).isGreaterThan(80);
        assertThat(Vision.DEUTERANOPIA.closestPair(pair)).isLessThan(10);
    }

    /** A thin wall's glow makes shades of one hue, such as orange and brown, look the same. */
    @Test
    void theFirstBotDiffersInHueFromTheFirstFourPeople() {
        double bot = hue(Colour.PALETTE.get(Grid.MAX_RIDERS - 1));

        assertThat(Colour.PALETTE.subList(0, 4))
                .allMatch(person -> Math.abs(Math.IEEEremainder(hue(person) - bot, 360)) > 60);
    }

    private static double hue(Colour colour) {
        Color rgb = new Color(colour.rgb());
        return 360 * Color.RGBtoHSB(rgb.getRed(), rgb.getGreen(), rgb.getBlue(), null)[0];
    }
}
