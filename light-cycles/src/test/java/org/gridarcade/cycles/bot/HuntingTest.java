package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.SOUTH;

import java.util.List;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HuntingTest {
    private static final int HALF_A_MINUTE = 30 * Grid.FRAMES_PER_SECOND;
    private static final int ROOM = 500;

    private static BotGame duel(Bot lazy, Level level, Timing timing) {
        List<CycleState> starts = List.of(CycleState.parked(0, 620, 640, EAST), CycleState.parked(1, 207, 153, EAST));
        return new BotGame(starts, timing, List.of(lazy, level.newBot(1)));
    }

    private static BotGame walledApart(Bot lazy, Level level, Timing timing) {
        BotGame botGame = duel(lazy, level, timing);
        botGame.lay(1, new Wall(ROOM, 0, SOUTH, ROOM + 1));
        botGame.lay(1, new Wall(0, ROOM, EAST, ROOM));
        return botGame;
    }

    private static void assertHuntedDown(Bot lazy, Level level, int lag) {
        Game game = duel(lazy, level, Timing.STANDARD).lagging(lag, () -> 2).playUntil(HALF_A_MINUTE);

        assertThat(game.derezzes()).singleElement().satisfies(derez -> {
            assertThat(derez.rider()).isZero();
            assertThat(derez.other()).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @CsvSource({"NORMAL,1,1,2", "NORMAL,10,8,2", "HARD,1,40,2", "HARD,3,7,8"})
    void aCirclerIsCutAcross(Level level, int speed, int framesPerSide, int lag) {
        assertHuntedDown(LazyRider.circler(speed, framesPerSide), level, lag);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL,true,2", "NORMAL,false,8", "HARD,true,8", "HARD,false,2"})
    void aCrawlerIsBoxedIn(Level level, boolean wallOn, int lag) {
        assertHuntedDown(LazyRider.crawler(1, 5, wallOn), level, lag);
    }

    @Test
    void easyLeavesACrawlerAlone() {
        Game game =
                duel(LazyRider.crawler(1, 5, true), Level.EASY, Timing.STANDARD).playUntil(HALF_A_MINUTE / 2);

        assertThat(game.derezzes()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void aCirclerOutOfReachIsOutlasted(Level level) {
        Game game =
                walledApart(LazyRider.circler(1, 10), level, Timing.STANDARD).playOut();

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.result().orElseThrow().winner()).hasValue(1);
    }

    @Test
    void hardWaitsWithItsWallOff() {
        Game game = walledApart(LazyRider.circler(1, 10), Level.HARD, Timing.STANDARD)
                .playUntil(100);

        assertThat(game.frame().cycles().get(1).wallOn()).isFalse();
    }

    @Test
    void hardRidesOnInTheGapsWhenItsLatticeIsFull() {
        int side = 200;
        BotGame botGame = new BotGame(
                List.of(CycleState.parked(0, 107, 153, EAST), CycleState.parked(1, 700, 700, EAST)),
                new Timing(0, 0),
                List.of(Level.HARD.newBot(1), sight -> List.of()));
        botGame.lay(1, new Wall(side, 0, SOUTH, side + 1));
        botGame.lay(1, new Wall(0, side, EAST, side));
        // The longer wall is the rival's, so the bot has nothing to wait for.
        for (int row = 0; row < 5; row++) {
            botGame.lay(1, new Wall(0, 900 + row, EAST, Grid.SIZE));
        }

        assertThat(botGame.playUntil(10_000).walls().length(0)).isGreaterThan(side * side / 20 * 11 / 10);
    }

    @ParameterizedTest
    @EnumSource
    void aBotKeepsToItsLatticeWhileTheFloorRisesAndTheEdgeCloses(Level level) {
        Timing quickRush = new Timing(0, 0).withRules(new RuleSet("rush", 4, 21, 30, 4, 40, 10));

        Game game = new BotGame(
                        List.of(CycleState.parked(0, 107, 153, EAST), CycleState.parked(1, 700, 700, EAST)),
                        quickRush,
                        List.of(level.newBot(1), level.newBot(2)))
                .playUntil(200);

        assertThat(game.derezzes()).isEmpty();
    }
}
