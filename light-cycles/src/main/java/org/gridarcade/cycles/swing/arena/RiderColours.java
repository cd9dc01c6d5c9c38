package org.gridarcade.cycles.swing.arena;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Teams;

/** The colours that riders are drawn in: their own, unless those are too dark to see or too alike to tell apart. */
public final class RiderColours {
    static final double MIN_LIGHTNESS = 48;
    static final double MIN_DISTANCE = 22;

    private static final int SPARE_HUES = 24;

    private RiderColours() {}

    /** A colour for each rider of a game, in order: their team's, if there are teams. */
    public static List<Color> of(List<Rider> riders, Teams teams) {
        return teams.isNone()
                ? of(riders)
                : teams.ofRiders().stream().map(team -> new Team(team).colour()).toList();
    }

    /** A colour for each rider, in order. Of two that clash, the earlier rider keeps theirs. */
    public static List<Color> of(List<Rider> riders) {
        Map<Integer, Color> colours = new TreeMap<>();
        List<Integer> clashing = new ArrayList<>();
        for (int rider = 0; rider < riders.size(); rider++) {
            Color preferred = visible(riders.get(rider).colour());
            if (clearance(preferred, colours.values()) >= MIN_DISTANCE) {
                colours.put(rider, preferred);
            } else {
                clashing.add(rider);
            }
        }
        clashing.forEach(rider -> colours.put(rider, spare(colours.values())));
        return List.copyOf(colours.values());
    }

    /** The colour, made light enough to shine on the grid: first brighter, and if that is not enough, paler. */
    public static Color visible(Colour colour) {
        Color drawn = new Color(colour.rgb());
        float[] hsb = Color.RGBtoHSB(drawn.getRed(), drawn.getGreen(), drawn.getBlue(), null);
        while (Lab.of(drawn).lightness() < MIN_LIGHTNESS) {
            if (hsb[2] < 1) {
                hsb[2] = Math.min(1, hsb[2] + 0.04f);
            } else {
                hsb[1] -= 0.04f;
            }
            drawn = Color.getHSBColor(hsb[0], hsb[1], hsb[2]);
        }
        return drawn;
    }

    private static Color spare(Collection<Color> taken) {
        Stream<Colour> hues = IntStream.range(0, SPARE_HUES)
                .mapToObj(step -> new Colour(Color.HSBtoRGB((float) step / SPARE_HUES, 0.85f, 1) & 0xFFFFFF));
        return Stream.concat(Colour.PALETTE.stream(), hues)
                .map(RiderColours::visible)
                .max(Comparator.comparingDouble(drawn -> clearance(drawn, taken)))
                .orElseThrow();
    }

    private static double clearance(Color drawn, Collection<Color> others) {
        Lab lab = Lab.of(drawn);
        return others.stream()
                .mapToDouble(other -> lab.distanceTo(Lab.of(other)))
                .min()
                .orElse(Double.MAX_VALUE);
    }
}
