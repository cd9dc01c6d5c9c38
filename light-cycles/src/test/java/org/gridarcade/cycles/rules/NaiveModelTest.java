package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NaiveModelTest {
    @Property(tries = 600, seed = "7")
    void crowdedRandomGamesMatchAPixelByPixelModel(@ForAll @IntRange(max = 1_000_000_000) int seed) {
        assertMatchesModel(RuleSet.CLASSIC, new Random(seed));
    }

    @Property(tries = 600, seed = "8")
    void soDoGamesWithAnyFloorChargeAndEdge(@ForAll @IntRange(max = 1_000_000_000) int seed) {
        Random random = new Random(seed);
        RuleSet rules = new RuleSet(
                "random",
                random.nextInt(4),
                random.nextBoolean() ? 0 : 2 + random.nextInt(5),
                random.nextInt(4),
                random.nextInt(4),
                random.nextInt(6),
                random.nextInt(80));
        assertMatchesModel(rules, random);
    }

    private static void assertMatchesModel(RuleSet rules, Random random) {
        List<CycleState> starts = crowdedStarts(random);
        Game game = new Game(starts, new Timing(4, 40, rules));
        NaiveGame model = new NaiveGame(starts, 4, rules);
        while (game.result().isEmpty()) {
            for (int i = random.nextInt(12); i > 0; i--) {
                int rider = random.nextInt(starts.size());
                Command command = Command.values()[random.nextInt(6)];
                for (int repeats = 1 + random.nextInt(4); repeats > 0; repeats--) {
                    assertThat(game.steer(rider, command).isPresent()).isEqualTo(model.steer(rider, command));
                }
            }
            game.advance();
            assertThat(game.frame().cycles()).isEqualTo(model.advance());
        }
        for (int rider = 0; rider < starts.size(); rider++) {
            assertThat(game.isRiding(rider)).isEqualTo(model.isRiding(rider));
            assertThat(pixels(game.walls().of(rider))).isEqualTo(model.wallPixels(rider));
            assertThat(game.walls().length(rider))
                    .isEqualTo(model.wallPixels(rider).size());
        }
    }

    /** Riders on a few pixels near a corner, so that every kind of crash is common. */
    private static List<CycleState> crowdedStarts(Random random) {
        int corner = random.nextInt(30);
        List<Integer> cells = random.ints(0, 49)
                .distinct()
                .limit(3 + random.nextInt(8))
                .boxed()
                .toList();
        return IntStream.range(0, cells.size())
                .mapToObj(i -> CycleState.parked(
                        i, corner + cells.get(i) % 7, corner + cells.get(i) / 7, Heading.values()[random.nextInt(4)]))
                .toList();
    }

    private static Set<List<Integer>> pixels(List<Wall> walls) {
        return walls.stream()
                .flatMap(wall -> IntStream.range(0, wall.length())
                        .mapToObj(i -> List.of(
                                wall.x() + wall.heading().dx() * i,
                                wall.y() + wall.heading().dy() * i)))
                .collect(Collectors.toSet());
    }
}
