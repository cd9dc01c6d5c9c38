package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.rules.Walls;
import org.junit.jupiter.api.Test;

class LatticeTest {
    /** The crossings that can be reached by looking at every pixel on the way. */
    private static Set<Pixel> walk(Pixel from, int pitch, Walls walls) {
        Set<Pixel> reached = new HashSet<>(List.of(from));
        Deque<Pixel> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            Pixel here = open.remove();
            for (Heading heading : Heading.values()) {
                boolean isClear = IntStream.rangeClosed(1, pitch)
                        .mapToObj(pixels -> here.plus(heading, pixels))
                        .noneMatch(pixel -> walls.blocks(pixel.x(), pixel.y()));
                if (isClear && reached.add(here.plus(heading, pitch))) {
                    open.add(here.plus(heading, pitch));
                }
            }
        }
        return reached;
    }

    @Test
    void aRegionIsExactlyWhatCanBeRiddenToAlongTheLines() {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            Pixel from = new Pixel(random.nextInt(Grid.SIZE), random.nextInt(Grid.SIZE));
            int pitch = 16 + random.nextInt(10);
            Lattice lattice = new Lattice(from, pitch, from);
            Walls walls = new Walls();
            for (int i = 0; i < 60; i++) {
                Wall wall = new Wall(
                        random.nextInt(Grid.SIZE),
                        random.nextInt(Grid.SIZE),
                        Heading.values()[random.nextInt(4)],
                        1 + random.nextInt(400));
                if (!wall.covers(from.x(), from.y())) {
                    walls.lay(0, wall);
                    lattice.draw(wall);
                }
            }

            long[] region = lattice.regionOf(from);

            assertThat(walk(from, pitch, walls))
                    .hasSize(Lattice.count(region))
                    .allMatch(pixel -> lattice.contains(region, pixel));
        }
    }
}
