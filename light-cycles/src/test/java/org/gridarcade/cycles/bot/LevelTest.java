package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.bot.Level.EASY;
import static org.gridarcade.cycles.bot.Level.HARD;
import static org.gridarcade.cycles.bot.Level.NORMAL;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Result;
import org.junit.jupiter.api.Test;

class LevelTest {
    @Test
    void levelsAreNamedInLowerCase() {
        assertThat(Level.values()).extracting(Level::toString).containsExactly("easy", "normal", "hard");
    }

    /** The digest changes whenever a bot rides differently; the figures in the docs are then due again too. */
    @Test
    void aSeededGameRepeatsToThePixel() {
        Game game = Arena.of(1, List.of(HARD, NORMAL, EASY)).playUntil(300);

        assertThat(game.walls().digest()).isEqualTo("f3a42da6");
    }

    @Test
    void normalWinsMostGamesAgainstTwoEasy() {
        assertThat(wins(8, NORMAL, EASY)).isGreaterThanOrEqualTo(6);
    }

    @Test
    void hardBeatsTwoNormal() {
        assertThat(wins(2, HARD, NORMAL)).isEqualTo(2);
    }

    @Test
    void easyRidesGentlyAndSurvivesTheFirstSeconds() {
        for (int seed = 0; seed < 10; seed++) {
            Game game = Arena.of(seed, List.of(EASY, EASY, EASY)).playUntil(10 * Grid.FRAMES_PER_SECOND);

            assertThat(game.derezzes()).isEmpty();
            assertThat(game.frame().cycles()).map(CycleState::speed).containsOnly(4);
        }
    }

    @Test
    void tenBotsRideUntilOneIsLeftWithFewOrders() {
        Arena arena = Arena.of(3, List.of(HARD, NORMAL, EASY, NORMAL, EASY, NORMAL, EASY, NORMAL, EASY, EASY));

        Result result = arena.playOut().result().orElseThrow();

        assertThat(arena.game.derezzes()).hasSize(9);
        assertThat(arena.ordersGiven).isLessThan(30 * result.frames() / Grid.FRAMES_PER_SECOND);
    }

    private static long wins(int games, Level level, Level rivals) {
        return IntStream.range(0, games)
                .mapToObj(seed -> Arena.of(seed, List.of(level, rivals, rivals)).playOut())
                .filter(game -> game.isRiding(0))
                .count();
    }
}
