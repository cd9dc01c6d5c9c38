package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.rules.GameFixtures.cycle;
import static org.gridarcade.cycles.rules.GameFixtures.play;
import static org.gridarcade.cycles.rules.GameFixtures.wallLess;
import static org.gridarcade.cycles.rules.GameFixtures.withBystanders;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.NORTH;
import static org.gridarcade.cycles.rules.Heading.SOUTH;
import static org.gridarcade.cycles.rules.Heading.WEST;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHeadOnDerezzesBothAtEveryGapAndSpeedInEitherOrder(boolean wallOn) {
        for (int gap = 1; gap <= 22; gap++) {
            for (int a = 1; a <= 10; a++) {
                for (int b = 0; b <= 10; b++) {
                    CycleState west = new CycleState(0, 500, 500, EAST, a, wallOn);
                    CycleState east = new CycleState(0, 500 + gap, 500, WEST, b, wallOn);
                    for (Game game : List.of(withBystanders(west, east), withBystanders(east, west))) {
                        assertThat(play(game, 22).derezzes())
                                .as("gap %d, speeds %d and %d", gap, a, b)
                                .extracting(Derez::cause)
                                .containsExactly(Derez.Cause.CYCLE, Derez.Cause.CYCLE);
                    }
                }
            }
        }
    }

    @Test
    void aOnePixelWallStopsEverySpeedAtEveryOffset() {
        for (int speed = 1; speed <= 10; speed++) {
            for (int offset = 0; offset < 10; offset++) {
                Game game = withBystanders(cycle(480 - offset, 500, EAST, speed), cycle(500, 495, SOUTH, 10));

                assertThat(play(game, 30).derezzes()).containsExactly(new Derez(0, 499, 500, Derez.Cause.WALL, 1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"NORTH,500,0", "EAST,999,500", "SOUTH,500,999", "WEST,0,500"})
    void theEdgeDerezzesACycleOnItsLastPixel(Heading heading, int x, int y) {
        Game game = play(withBystanders(cycle(500, 500, heading, 7)), 80);

        assertThat(game.derezzes()).containsExactly(new Derez(0, x, y, Derez.Cause.EDGE, 0));
    }

    @Test
    void theSpotWhereAWallLessRiderDerezzedIsSafe() {
        Game game = play(withBystanders(wallLess(998, 500, EAST, 1), cycle(999, 490, SOUTH, 1)), 20);

        assertThat(game.derezzes()).extracting(Derez::rider).containsExactly(0);
    }

    @Test
    void aDerezzedRidersWallStays() {
        Game game = play(withBystanders(cycle(990, 500, EAST, 10), cycle(995, 490, SOUTH, 1)), 20);

        assertThat(game.derezzes()).last().isEqualTo(new Derez(1, 995, 499, Derez.Cause.WALL, 0));
    }

    @Test
    void leavingAPixelComesBeforeEnteringIt() {
        Game behindNoWall = withBystanders(wallLess(501, 500, EAST, 5), cycle(500, 500, EAST, 5));
        Game behindAWall = withBystanders(cycle(501, 500, EAST, 5), cycle(500, 500, EAST, 5));

        assertThat(play(behindNoWall, 10).derezzes()).isEmpty();
        assertThat(play(behindAWall, 10).derezzes()).containsExactly(new Derez(1, 500, 500, Derez.Cause.WALL, 0));
    }

    @Test
    void aCycleThatCrashesAsItLeavesAPixelStillHasItsWallThereInThatInstant() {
        Game game = play(withBystanders(cycle(999, 500, EAST, 1), cycle(999, 499, SOUTH, 1)), 1);

        assertThat(game.derezzes()).extracting(Derez::cause).containsExactly(Derez.Cause.EDGE, Derez.Cause.WALL);
        assertThat(game.walls().blocks(999, 500)).isFalse();
    }

    @Test
    void withinAFrameTheEarlierCycleTakesACrossing() {
        // The fast one enters the crossing at 3/10 of the frame and leaves at 4/10; the slow one enters at 1/2.
        Game game = play(withBystanders(cycle(500, 501, NORTH, 2), cycle(497, 500, EAST, 10)), 1);

        assertThat(game.derezzes()).containsExactly(new Derez(0, 500, 501, Derez.Cause.WALL, 1));
    }

    @Test
    void aDerezzedRiderIsInThatFrameAndNoneAfter() {
        Game game = play(withBystanders(cycle(996, 500, EAST, 10)), 1);
        assertThat(game.frame().cycles()).first().isEqualTo(cycle(999, 500, EAST, 10));
        assertThat(game.walls().of(0)).containsExactly(new Wall(996, 500, EAST, 3));

        assertThat(play(game, 1).frame().cycles()).extracting(CycleState::rider).containsExactly(1, 2);
    }

    @Test
    void aRetiredRiderDerezzesWhereItStands() {
        Game game = withBystanders(cycle(500, 500, EAST, 10));
        game.retire(0);

        assertThat(game.advance()).containsExactly(new Derez(0, 500, 500, Derez.Cause.RETIRED, 0));
        assertThat(game.steer(0, Command.FASTER)).isEmpty();
    }
}
