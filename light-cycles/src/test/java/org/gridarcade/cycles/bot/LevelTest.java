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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LevelTest {
    @Test
    void levelsAreNamedInLowerCase() {
        assertThat(Level.values()).extracting(Level::toString).containsExactly("easy", "normal", "hard");
    }

    /** The digest changes whenever a bot rides differently; the figures in the docs are then due again too. */
    @Test
    void aSeededGameRepeatsToThePixel() {
        Game game = BotGame.of(1, List.of(HARD, NORMAL, EASY)).playUntil(300);

        assertThat(game.walls().digest()).isEqualTo("1165da5e");
    }

    @Test
    void normalWinsMostGamesAgainstTwoEasy() {
        assertThat(wins(8, NORMAL, EASY)).isGreaterThanOrEqualTo(6);
    }

    /** Each level is to win 75% against two of the level below. An equal of its rivals would win about 10 of 30. */
    @Test
    @Tag("slow")
    void hardBeatsTwoNormal() {
        assertThat(wins(30, HARD, NORMAL)).isGreaterThanOrEqualTo(24);
    }

    @Test
    void easyRidesGentlyAndSurvivesTheFirstSeconds() {
        for (int seed = 0; seed < 10; seed++) {
            Game game = BotGame.of(seed, List.of(EASY, EASY, EASY)).playUntil(10 * Grid.FRAMES_PER_SECOND);

            assertThat(game.derezzes()).isEmpty();
            assertThat(game.frame().cycles()).map(CycleState::speed).containsOnly(4);
        }
    }

    @Test
    void tenBotsRideUntilOneIsLeftWithFewOrders() {
        BotGame botGame = BotGame.of(3, List.of(HARD, NORMAL, EASY, NORMAL, EASY, NORMAL, EASY, NORMAL, EASY, EASY));

        Result result = botGame.playOut().result().orElseThrow();

        assertThat(botGame.game.derezzes()).hasSize(9);
        assertThat(botGame.ordersGiven).isLessThan(30 * result.frames() / Grid.FRAMES_PER_SECOND);
    }

    private static long wins(int games, Level level, Level rivals) {
        return IntStream.range(0, games)
                .mapToObj(
                        seed -> BotGame.of(seed, List.of(level, rivals, rivals)).playOut())
                .filter(game -> game.isRiding(0))
                .count();
    }
}
