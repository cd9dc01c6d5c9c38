package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridarcade.cycles.rules.GameFixtures.UNTIMED;
import static org.gridarcade.cycles.rules.GameFixtures.cycle;
import static org.gridarcade.cycles.rules.GameFixtures.first;
import static org.gridarcade.cycles.rules.GameFixtures.game;
import static org.gridarcade.cycles.rules.GameFixtures.play;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.WEST;

import org.junit.jupiter.api.Test;

/** The speed floor, the charge and the closing edge, with figures of the test's own. */
class RushTest {
    private static final RuleSet RULES = new RuleSet("test", 2, 10, 3, 4, 20, 40);
    private static final Timing TIMING = UNTIMED.withRules(RULES);

    private static Game gameWith(CycleState cycle) {
        return game(TIMING, cycle, cycle(300, 700, EAST, 0), cycle(300, 800, EAST, 0));
    }

    @Test
    void cyclesMoveFromTheStartAndCannotSlowBelowTheRisingFloor() {
        Game game = gameWith(cycle(300, 300, EAST, 0));
        assertThat(first(game)).isEqualTo(cycle(300, 300, EAST, 2));
        game.steer(0, Command.SLOWER);
        assertThat(first(play(game, 9))).isEqualTo(cycle(318, 300, EAST, 2));
        assertThat(first(play(game, 1))).isEqualTo(cycle(321, 300, EAST, 3));
        assertThat(RULES.speedFloor(-60)).isEqualTo(2);
        assertThat(RULES.speedFloor(5000)).isEqualTo(Grid.MAX_SPEED);
    }

    @Test
    void theWallComesOnWhenTheChargeIsEmptyAndTheChargeThenRefills() {
        Game game = gameWith(cycle(300, 300, EAST, 0));
        game.steer(0, Command.WALL_OFF);
        assertThat(RULES.gapFramesLeft(first(play(game, 1)))).isEqualTo(2);
        assertThat(RULES.charge(first(play(game, 2)))).isZero();
        assertThat(game.walls().length(0)).isZero();
        assertThat(first(play(game, 1)).wallOn()).isTrue();
        assertThat(RULES.charge(first(play(game, 5)))).isEqualTo(0.5);
        assertThat(RULES.charge(first(play(game, 20)))).isOne();
    }

    @Test
    void theEdgeClosesInOnARiderWhoRunsAlongIt() {
        Game game = play(gameWith(cycle(300, 5, EAST, 0)), 30);
        assertThat(game.derezzes()).containsExactly(new Derez(0, 360, 5, Derez.Cause.EDGE, 0));
        assertThat(RULES.edgeInset(22)).isEqualTo(4);
        assertThat(RULES.edgeInset(23)).isEqualTo(6);
        assertThat(RULES.edgeInset(Integer.MAX_VALUE)).isEqualTo(Grid.SIZE / 2);
    }

    @Test
    void aPredictedCycleWaitsAtTheClosingEdge() {
        assertThat(new Cycle(cycle(22, 500, WEST, 9), 29, TIMING)
                        .rideAlone(new Walls())
                        .x())
                .isEqualTo(20);
    }

    @Test
    void classicHasNoFloorChargeOrClosingEdge() {
        RuleSet classic = Timing.STANDARD.rules();
        CycleState cycle = cycle(0, 0, EAST, 1);
        assertThat(classic.isClassic()).isTrue();
        assertThat(classic.speedFloor(5000)).isZero();
        assertThat(classic.charge(cycle)).isOne();
        assertThat(classic.gapFramesLeft(cycle)).isEqualTo(Integer.MAX_VALUE);
        assertThat(classic.edgeInset(5000)).isZero();
    }

    @Test
    void rulesAreFoundByName() {
        assertThat(RuleSet.named("Rush")).contains(RuleSet.RUSH);
        assertThat(RuleSet.named("blitz")).isEmpty();
        assertThat(RuleSet.RUSH).hasToString("rush");
    }

    @Test
    void figuresOutOfRangeAreRefused() {
        assertThatThrownBy(() -> new RuleSet("test", -1, 0, 0, 0, 0, 0)).hasMessageContaining("from 0 to");
        assertThatThrownBy(() -> new RuleSet("test", 0, 0, 40_001, 0, 0, 0)).hasMessageContaining("from 0 to");
    }
}
