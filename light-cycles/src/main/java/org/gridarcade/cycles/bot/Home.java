package org.gridarcade.cycles.bot;

import java.util.List;
import org.gridarcade.cycles.rules.CycleState;

/** The room that a rider could reach at one moment, as crossings of the lattice that lay under it then. */
final class Home {
    private final Lattice lattice;
    private final long[] region;

    Home(CycleForecast forecast) {
        lattice = forecast.lattice(forecast.position(), Contest.PITCH, Pixel.CENTRE);
        region = lattice.regionOf(forecast.position());
    }

    int crossings() {
        return Lattice.count(region);
    }

    /** Whether a pixel lies in a square that has a corner in the room. */
    boolean isNear(Pixel pixel) {
        for (Pixel corner : lattice.cornersAround(pixel)) {
            if (contains(corner)) {
                return true;
            }
        }
        return false;
    }

    /** The other cycles that are in the room now. */
    List<CycleState> visitors(CycleForecast forecast) {
        return forecast.others().stream()
                .filter(other -> contains(other, forecast))
                .toList();
    }

    private boolean contains(CycleState cycle, CycleForecast forecast) {
        return forecast.crossingsNear(Pixel.of(cycle), lattice).anyMatch(this::contains)
                || forecast.crossingFor(Pixel.of(cycle), cycle.heading(), lattice)
                        .filter(this::contains)
                        .isPresent();
    }

    private boolean contains(Pixel crossing) {
        return lattice.contains(region, crossing);
    }
}
