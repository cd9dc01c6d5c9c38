package org.gridarcade.cycles.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridarcade.cycles.rules.GameFixtures.UNTIMED;
import static org.gridarcade.cycles.rules.GameFixtures.cycle;
import static org.gridarcade.cycles.rules.GameFixtures.first;
import static org.gridarcade.cycles.rules.GameFixtures.game;
import static org.gridarcade.cycles.rules.GameFixtures.play;
import static org.gridarcade.cycles.rules.GameFixtures.wallLess;
import static org.gridarcade.cycles.rules.Heading.EAST;
import static org.gridarcade.cycles.rules.Heading.SOUTH;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void aTeamGameEndsWhenTheRidersLeftAreOfOneTeam() {
        Teams teams = new Teams(List.of(0, 1, 0, 1));
        Game game = new Game(Starts.deal(4, new Random(1)), UNTIMED, teams);
        game.steer(2, Command.FASTER);
        game.retire(1);
        game.advance();
        assertThat(game.result()).isEmpty();

        game.retire(3);
        game.advance();
        assertThat(game.result()).contains(new Result(OptionalInt.of(2), 2, 3));
    }

    @Test
    void theLastRiderWinsWithTheLengthOfTheirWall() {
        Game game = game(UNTIMED, cycle(990, 1, EAST, 10), cycle(0, 2, EAST, 3), cycle(950, 3, EAST, 10));

        assertThat(play(game, 99).result()).contains(new Result(OptionalInt.of(1), 15, 6));
        assertThatThrownBy(game::advance).hasMessage("the game is over");
    }

    @Test
    void nobodyLeftIsADraw() {
        Game game = game(UNTIMED, cycle(991, 1, EAST, 10), cycle(995, 2, EAST, 10), cycle(999, 3, EAST, 1));

        assertThat(play(game, 99).result()).contains(new Result(OptionalInt.empty(), 0, 2));
    }

    @Test
    void atTheTimeLimitTheLongestWallWins() {
        Game game = game(new Timing(0, 20), wallLess(0, 1, EAST, 10), cycle(0, 2, EAST, 2), cycle(0, 3, EAST, 1));

        assertThat(play(game, 99).result()).contains(new Result(OptionalInt.of(1), 38, 20));
    }

    @Test
    void atTheTimeLimitEqualWallsDraw() {
        Game game = game(new Timing(0, 20), cycle(0, 1, EAST, 2), cycle(0, 2, EAST, 2), cycle(0, 3, EAST, 1));

        assertThat(play(game, 99).result()).contains(new Result(OptionalInt.empty(), 0, 20));
    }

    @Test
    void aParkedCycleSetsOffAfterThreeSeconds() {
        Game game = game(Timing.STANDARD, cycle(0, 1, EAST, 0), cycle(0, 2, EAST, 0), cycle(0, 3, EAST, 0));

        assertThat(first(play(game, 59))).isEqualTo(cycle(0, 1, EAST, 0));
        assertThat(first(play(game, 1))).isEqualTo(cycle(1, 1, EAST, 1));
    }

    @Test
    void ridersAreNumberedInOrderAndAtMostTen() {
        List<CycleState> eleven = IntStream.range(0, 11)
                .mapToObj(i -> CycleState.parked(i, i, i, EAST))
                .toList();

        assertThatThrownBy(() -> new Game(eleven, UNTIMED)).hasMessageContaining("ten riders");
        assertThatThrownBy(() -> new Game(eleven.subList(1, 4), UNTIMED)).hasMessageContaining("in order");
        assertThatThrownBy(() -> Starts.deal(11, new Random(1))).hasMessageContaining("ten riders");
    }

    @Test
    void layingAWallAgainOrOffTheGridChangesNothing() {
        Walls walls = new Walls();
        walls.lay(0, new Wall(997, 5, EAST, 10));
        walls.lay(1, new Wall(998, 4, SOUTH, 3));

        assertThat(walls.of(0)).containsExactly(new Wall(997, 5, EAST, 3));
        assertThat(walls.of(1)).containsExactly(new Wall(998, 4, SOUTH, 1), new Wall(998, 6, SOUTH, 1));
    }

    @Test
    void theDigestIsTheCrcOfTheBitmap() {
        Walls walls = new Walls();
        byte[] bitmap = new byte[125_000];
        IntStream.concat(IntStream.of(0, 999, 999_000, 999_999), new Random(1).ints(5000, 0, 1_000_000))
                .forEach(pixel -> {
                    walls.lay(3, new Wall(pixel % 1000, pixel / 1000, EAST, 1));
                    bitmap[pixel / 8] |= (byte) (1 << (pixel % 8));
                });
        CRC32 crc = new CRC32();
        crc.update(bitmap);

        assertThat(walls.digest()).isEqualTo(String.format("%08x", crc.getValue()));
    }
}
