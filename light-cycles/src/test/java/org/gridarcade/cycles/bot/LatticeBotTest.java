package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.SOUTH;

import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LatticeBotTest {
    private static final Timing NO_CLOCKS = new Timing(0, 0);
    private static final int ROOM = 300;

    @ParameterizedTest
    @EnumSource
    void aBotSetsOffByItselfAndKeepsItsWallOn(Level level) {
        Game game = sealedIn(level).playUntil(40);

        assertThat(game.walls().length(0)).isPositive();
        assertThat(game.frame().cycles().get(0).wallOn()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "4,2", "12,2", "3,7", "12,7"})
    void hardFillsASealedRoomWhateverTheLag(int lag, int gap) {
        Game game = sealedIn(Level.HARD).lagging(lag, () -> gap).playOut();

        assertThat(game.walls().length(0)).isGreaterThan(ROOM * ROOM / 20 * 97 / 100);
    }

    @ParameterizedTest
    @EnumSource
    void aBotSurvivesBeingAskedAtOddTimes(Level level) {
        Random random = new Random(1);

        Game game = sealedIn(level).lagging(6, () -> 1 + random.nextInt(4)).playUntil(200);

        assertThat(game.derezzes()).isEmpty();
    }

    @Test
    void aBotSwervesBetweenTwoCellsWhenAWallAppears() {
        BotGame botGame = sealedIn(Level.EASY);
        CycleState bot = botGame.playUntil(4).frame().cycles().get(0);
        assertThat(bot.heading()).isEqualTo(EAST);

        botGame.lay(1, new Wall(bot.x() + 10, 0, SOUTH, ROOM));

        assertThat(botGame.playUntil(40).derezzes()).isEmpty();
    }

    /** A bot in a walled corner of the grid, and outside it a rival that stays parked. */
    private static BotGame sealedIn(Level level) {
        List<CycleState> starts = List.of(CycleState.parked(0, 107, 153, EAST), CycleState.parked(1, 700, 700, EAST));
        BotGame botGame = new BotGame(starts, NO_CLOCKS, List.of(level.newBot(1), sight -> List.of()));
        botGame.lay(1, new Wall(ROOM, 0, SOUTH, ROOM + 1));
        botGame.lay(1, new Wall(0, ROOM, EAST, ROOM));
        return botGame;
    }
}
