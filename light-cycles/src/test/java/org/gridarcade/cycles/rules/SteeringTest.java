package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.rules.Command.ANTICLOCKWISE;
import static org.gridarcade.cycles.rules.Command.CLOCKWISE;
import static org.gridarcade.cycles.rules.Command.FASTER;
import static org.gridarcade.cycles.rules.Command.SLOWER;
import static org.gridarcade.cycles.rules.GameFixtures.cycle;
import static org.gridarcade.cycles.rules.GameFixtures.first;
import static org.gridarcade.cycles.rules.GameFixtures.play;
import static org.gridarcade.cycles.rules.GameFixtures.withBystanders;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.NORTH;
import static org.gridarcade.cycles.rules.Heading.SOUTH;
import static org.gridarcade.cycles.rules.Heading.WEST;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SteeringTest {
    private final Game moving = withBystanders(cycle(500, 500, EAST, 1));
    private final Game parked = withBystanders(cycle(500, 500, EAST, 0));

    @Test
    void twoTurnsInOneFrameMakeAUTurnThatSurvives() {
        play(moving, 5).steer(0, CLOCKWISE);
        moving.steer(0, CLOCKWISE);

        assertThat(first(play(moving, 10))).isEqualTo(cycle(496, 501, WEST, 1));
        assertThat(moving.derezzes()).isEmpty();
    }

    @Test
    void ofTwentyTurnsAtOnceThreeAreQueued() {
        List<Integer> frames = IntStream.range(0, 20)
                .flatMap(i -> moving.steer(0, i % 2 == 0 ? CLOCKWISE : ANTICLOCKWISE).stream())
                .boxed()
                .toList();

        assertThat(frames).containsExactly(1, 2, 3);
        assertThat(first(play(moving, 10))).isEqualTo(cycle(501, 509, SOUTH, 1));
    }

    @Test
    void aParkedCycleTurnsAtOnceAsOftenAsItLikes() {
        for (int i = 0; i < 7; i++) {
            assertThat(parked.steer(0, CLOCKWISE)).hasValue(1);
        }

        assertThat(first(play(parked, 1))).isEqualTo(cycle(500, 500, NORTH, 0));
    }

    @Test
    void speedStaysBetweenOneAndTenOnceMoving() {
        parked.steer(0, SLOWER);
        assertThat(first(play(parked, 1)).speed()).isZero();

        IntStream.range(0, 15).forEach(i -> assertThat(parked.steer(0, FASTER)).isPresent());
        assertThat(first(play(parked, 1)).speed()).isEqualTo(10);

        IntStream.range(0, 15).forEach(i -> assertThat(parked.steer(0, SLOWER)).isPresent());
        assertThat(first(play(parked, 1)).speed()).isEqualTo(1);
    }

    @Test
    void theWallIsLaidOnlyWhileItIsOn() {
        play(moving, 3).steer(0, Command.WALL_OFF);
        play(moving, 2).steer(0, Command.WALL_ON);

        assertThat(play(moving, 4).walls().of(0))
                .containsExactly(new Wall(500, 500, EAST, 3), new Wall(505, 500, EAST, 4));
    }

    @Test
    void aStampedTurnLandsOnItsFrame() {
        assertThat(moving.steer(0, CLOCKWISE, 6)).hasValue(6);

        assertThat(first(play(moving, 7))).isEqualTo(cycle(505, 502, SOUTH, 1));
    }

    @Test
    void stampsAreBoundedAndNeverOvertakeEachOther() {
        assertThat(moving.steer(0, FASTER, 5000)).hasValue(21);
        assertThat(moving.steer(0, SLOWER, 2)).hasValue(21);
    }

    @Test
    void turnsThatBunchUpOnTheNetworkAreAllTaken() {
        play(moving, 10);

        assertThat(IntStream.of(2, 4, 6, 8, 10)
                        .map(stamp -> moving.steer(0, CLOCKWISE, stamp).orElseThrow()))
                .containsExactly(11, 12, 13, 14, 15);
    }

    @Test
    void turnsMoreThanASecondStaleCountAsBeingAtOnce() {
        play(moving, 100);

        assertThat(IntStream.of(2, 4, 6, 8, 10).flatMap(stamp -> moving.steer(0, CLOCKWISE, stamp).stream()))
                .containsExactly(101, 102, 103);
    }

    @Test
    void theCommandsThatWaitAreBounded() {
        assertThat(IntStream.range(0, 1000).filter(i -> moving.steer(0, FASTER).isPresent()))
                .hasSize(500);
    }

    @Test
    void aPredictedCycleWaitsBeforeAWall() {
        Walls walls = new Walls();
        walls.lay(1, new Wall(507, 490, SOUTH, 20));
        Cycle cycle = new Cycle(cycle(500, 500, EAST, 4), 0, GameFixtures.UNTIMED);

        assertThat(cycle.rideAlone(walls).x()).isEqualTo(504);
        assertThat(cycle.rideAlone(walls).x()).isEqualTo(506);
        assertThat(walls.length(0)).isZero();
    }

    @Test
    void aCompassDirectionIsOneTurnAwayUnlessItIsAheadOrBehind() {
        assertThat(Stream.of(NORTH, EAST, SOUTH, WEST).map(EAST::turnTo))
                .containsExactly(
                        Optional.of(ANTICLOCKWISE), Optional.empty(), Optional.of(CLOCKWISE), Optional.empty());
        assertThat(EAST.after(FASTER)).isEqualTo(EAST);
    }
}
