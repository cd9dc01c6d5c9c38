package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.junit.jupiter.api.Test;

class HintTest {
    private final Adviser adviser = new LazySolver();

    @Test
    void theMoveThatWinsSaysSo() {
        Hint hint = hint("2 8 0 2 0 16 4 2 32 16 64 16 1024 1024 32 2");

        assertThat(hint.words()).isEqualTo("Left wins now.");
        assertThat(hint.choices())
                .filteredOn(Hint.Choice::best)
                .extracting(Hint.Choice::figure)
                .containsExactly("wins now", "wins now");
    }

    @Test
    void aLostPositionSaysSo() {
        Hint hint = hint("0 8 16 32 64 128 256 512 8 16 32 64 128 256 512 1024");

        assertThat(hint.words()).isEqualTo("Every move loses.");
        assertThat(hint.choices())
                .extracting(Hint.Choice::figure)
                .containsExactly("loses", "loses", "no move", "no move");
    }

    @Test
    void followingTheCoachTakesNoLongerThanTheWinThatItAnnounced() {
        GT2048Board board = board("0 0 0 0 2 0 4 4 64 32 16 8 128 256 512 1024");
        assertThat(Hint.of(board, adviser).words()).isEqualTo("Right wins in 9.");
        for (int seed = 1; seed <= 20; seed++) {
            Game game = Game.start(board, new Seed(seed));
            while (!game.isFinished()) {
                game = game.move(Hint.of(game.board(), adviser).best());
            }
            assertThat(game.status()).isEqualTo(Game.Status.WON);
            assertThat(game.moves()).isLessThanOrEqualTo(9);
        }
    }

    @Test
    void movesThatMirrorEachOtherTie() {
        assertThat(hint("2 . . . / . . . . / . . . . / . . . .").words())
                .containsIgnoringCase("down")
                .containsIgnoringCase("right")
                .endsWith("are equally good.");
    }

    @Test
    void after2048AHintCountsPoints() {
        Hint hint = Hint.of(board(". . . . / . 2048 . . / . . . . / . . . ."), new FixedAdviser());

        assertThat(hint.measure()).isEqualTo("points to come");
        assertThat(hint.choices()).extracting(Hint.Choice::figure).containsExactly("1,000", "-100", "-300", "-600");
    }

    @Test
    void aReasonIsGivenOnlyWhereTheBoardBearsItOut() {
        String corner = "1024 4 . . / . . 2 . / . . . . / . . . .";
        assertThat(reason(corner, Direction.LEFT, Direction.RIGHT)).contains("That keeps 1024 in the corner.");
        assertThat(reason(corner, Direction.RIGHT, Direction.LEFT)).isEmpty();
        assertThat(reason(corner, Direction.LEFT, Direction.DOWN)).isEmpty();

        String risky = "8 32 8 16 / 32 64 128 256 / 16 8 16 32 / . 64 128 256";
        assertThat(reason(risky, Direction.DOWN, Direction.LEFT)).contains("That keeps 256 in the corner.");
        String safeDown = risky.replace("16 8 16 32", "16 32 16 32");
        assertThat(reason(safeDown, Direction.DOWN, Direction.LEFT)).contains("After left, a new 2 ends the game.");

        assertThat(reason("2 2 . . / . . . . / . . . . / . . . .", Direction.LEFT, Direction.DOWN))
                .contains("That leaves the most room.");
    }

    @Test
    void onlyWhatIsCertainIsCalledNoneOrAll() {
        assertThat(Stream.of(0.0, 0.001, 0.5, 0.999, 1.0).map(Phrases::percent))
                .containsExactly("0%", "1%", "50%", "99%", "100%");
    }

    private static Optional<String> reason(String board, Direction best, Direction worse) {
        return new Reasons(board(board)).find(List.of(best), List.of(worse));
    }

    private Hint hint(String board) {
        return Hint.of(board(board), adviser);
    }

    private static GT2048Board board(String text) {
        return BoardNotation.parse(text, 4);
    }
}
