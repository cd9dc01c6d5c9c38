package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInBotTest {
    private static final Heading EAST = Heading.EAST;

    /** A bot in a walled corner of the grid, and outside it a rival that stays parked. */
    private static BotGame sealedIn(Level level, int side, int frameLimit) {
        List<CycleState> starts =
                List.of(CycleState.parked(0, side / 3, side / 2, EAST), CycleState.parked(1, 700, 700, EAST));
        BotGame botGame = new BotGame(starts, new Timing(0, frameLimit), List.of(level.newBot(1), sight -> List.of()));
        botGame.lay(1, new Wall(side, 0, Heading.SOUTH, side + 1));
        botGame.lay(1, new Wall(0, side, EAST, side));
        return botGame;
    }

    @ParameterizedTest
    @EnumSource
    void aBotSetsOffByItselfAndSurvivesBeingAskedAtOddTimes(Level level) {
        Random random = new Random(1);

        Game game =
                sealedIn(level, 600, 0).lagging(6, () -> 1 + random.nextInt(4)).playUntil(60);

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.walls().length(0)).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "4,2", "12,7"})
    void hardFillsASmallRoomPixelByPixelWhateverTheLag(int lag, int gap) {
        Game game = sealedIn(Level.HARD, 60, 0).lagging(lag, () -> gap).playOut();

        assertThat(game.walls().length(0)).isGreaterThan(60 * 60 * 90 / 100);
    }

    @Test
    void withRoomEnoughHardLastsToTheTimeLimitAtNearlyTopSpeed() {
        Game game = sealedIn(Level.HARD, 400, 2000).playOut();

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.walls().length(0)).isGreaterThan(2000 * Grid.MAX_SPEED * 99 / 100);
    }

    @Test
    void withTooLittleRoomHardUsesItUpAndStillLastsToTheTimeLimit() {
        Game game = sealedIn(Level.HARD, 100, 2000).playOut();

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.walls().length(0)).isGreaterThan(100 * 100 * 90 / 100);
    }

    /** The bot starts in the smaller part, which is too small to last. A few laps of the wall close the neck. */
    @ParameterizedTest
    @ValueSource(ints = {23, 31, 47})
    void whereItsRoomWillFallInTwoHardEndsUpInTheLargerPart(int neck) {
        BotGame botGame = sealedIn(Level.HARD, 450, 3000);
        botGame.lay(1, new Wall(177, neck, Heading.SOUTH, 450 - neck));

        Game game = botGame.playOut();

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.walls().length(0)).isGreaterThan(3000 * Grid.MAX_SPEED * 99 / 100);
    }

    @Test
    void stepsInTheWallCostHardLittleSpeed() {
        BotGame botGame = sealedIn(Level.HARD, 450, 3000);
        for (int step = 0; step < 12; step++) {
            botGame.lay(1, new Wall(174 + 23 * step, 17 * step, Heading.SOUTH, 17));
            botGame.lay(1, new Wall(174 + 23 * step, 17 * step + 17, EAST, 23));
        }

        Game game = botGame.playOut();

        assertThat(game.walls().length(0)).isGreaterThan(3000 * Grid.MAX_SPEED * 99 / 100);
    }

    @Test
    void hardPlansAgainWhenAWallIsLaidAcrossItsRoute() {
        BotGame botGame = sealedIn(Level.HARD, 400, 1500);
        CycleState cycle = botGame.playUntil(300).frame().cycles().get(0);
        botGame.lay(1, new Wall(cycle.x() < 200 ? 300 : 100, 0, Heading.SOUTH, 400));

        Game game = botGame.playOut();

        assertThat(game.derezzes()).isEmpty();
        assertThat(game.walls().length(0)).isGreaterThan(1500 * Grid.MAX_SPEED * 95 / 100);
    }

    @Test
    void hardWallsInARivalThatCrawls() {
        for (int seed = 0; seed < 3; seed++) {
            Bot hard = Level.HARD.newBot(seed);
            Game game = new BotGame(
                            Starts.deal(2, new Random(seed)), Timing.STANDARD, List.of(hard, sight -> List.of()))
                    .playWhile(playing -> !hard.isSealedOff());

            assertThat(game.isRiding(0)).isTrue();
            assertThat(game.frame().number()).isLessThan(20 * Grid.FRAMES_PER_SECOND);
        }
    }

    /** The same starts with a rival in the team mate's place show what hunting looks like. */
    @Test
    void aBotLeavesItsTeamMateAlone() {
        assertThat(closePasses(new Teams(List.of(0, 1, 1)))).isGreaterThanOrEqualTo(8);
        assertThat(closePasses(new Teams(List.of(0, 0, 1)))).isLessThanOrEqualTo(1);
    }

    /** In how many of twenty games a bot passes close to a parked rider, within its first five seconds. */
    private static long closePasses(Teams teams) {
        Random random = new Random(1);
        return Stream.generate(() -> Starts.deal(3, random))
                .limit(20)
                .filter(starts -> closestApproach(starts, teams) < 100)
                .count();
    }

    private static int closestApproach(List<CycleState> starts, Teams teams) {
        IntSummaryStatistics distances = new IntSummaryStatistics();
        new BotGame(
                        starts,
                        new Timing(0, 100),
                        teams,
                        List.of(Level.HARD.newBot(1), sight -> List.of(), sight -> List.of()))
                .playWhile(game -> {
                    distances.accept(game.frame().cycles().get(0).distanceTo(starts.get(1)));
                    return true;
                });
        return distances.getMin();
    }
}
