package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.goal.GoalAdvice;
import org.gridarcade.gt2048.solver.goal.GoalRating;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
    private static final String OPEN_ROW = ". . . . / . . . 2 / . 4 . 8 / 512 256 32 .";

    private final Adviser adviser = new LazySolver();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . . . ./. . . 2/. 4 . 8/512 256 32 . | left right | it keeps the 512 in its corner; right would pull it out
            2 4 . ./. . . ./. . . 8/512 256 32 . | down left  | it fills the bottom row, so that its tiles cannot shift
            2 . . ./4 . . ./8 2 . ./512 256 32 8 | right up   | up could let a new tile in under the 256
            . . . ./. 2 . ./4 . 8 ./512 64 32 32 | left down  | it merges two 32s in the bottom row
            . . . ./2 . . ./16 . . ./. 512 256 . | left down  | it puts the 512 in a corner
            """)
    void aHintIsOneMoveAndOneReasonAboutThisBoard(String tiles, String moves, String reason) {
        assertThat(ranked(tiles, moves, 0.9, 0.8).words())
                .isEqualTo("Play %s: %s.", moves.substring(0, moves.indexOf(' ')), reason);
    }

    @Test
    void aMoveAgainstTheHabitSaysSoAndWhy() {
        String board = "8 32 8 16 / 32 64 128 256 / 16 32 16 32 / . 64 128 512";
        String mirrored = "16 8 32 8 / 256 128 64 32 / 32 16 32 16 / 512 128 64 .";

        assertThat(ranked(OPEN_ROW, "right left", 0.9, 0.8).words())
                .startsWith("Play right, even though the 512 leaves its corner: ");
        assertThat(ranked(board, "down left", 0.9, 0.1).words())
                .isEqualTo("Play down: after left, a new 2 would end the game.");
        assertThat(ranked(mirrored, "right down", 0.9, 0.8).words())
                .isEqualTo("Play right, even though the 512 leaves its corner: "
                        + "it does better than down in the long run.");
    }

    @Test
    void noCornerIsMissedForATileThatTheMoveOutgrows() {
        assertThat(ranked("4 . . . / 2 8 2 . / 4 8 4 . / 4 2 8 .", "down right", 0.9, 0.8)
                        .words())
                .isEqualTo("Play down: it merges two 8s into 16.");
    }

    @Test
    void aChoiceThatShowsALowerFigureIsCalledACloseCall() {
        assertThat(ranked(OPEN_ROW, "left right", 0.934, 0.936).isCloseCall()).isTrue();
        assertThat(ranked(OPEN_ROW, "left right", 0.936, 0.944).isCloseCall()).isFalse();
    }

    @Test
    void whereTheBoardShowsNoReasonNoneIsMadeUp() {
        Hint hint = ranked("2 . . . / . . . . / . . . . / . . . .", "down right", 0.94, 0.94);

        assertThat(hint.words()).isEqualTo("Play down: no other move is clearly better.");
        assertThat(hint.reason().lesson()).isEmpty();
    }

    @Test
    void theMoveThatWinsSaysSo() {
        Hint hint = hint("2 8 0 2 0 16 4 2 32 16 64 16 1024 1024 32 2");

        assertThat(hint.words()).isEqualTo("Play left: it makes 2048 now.");
        assertThat(hint.choices()).extracting(Hint.Choice::figure).startsWith("wins now", "wins now");
    }

    @Test
    void aLostPositionSaysSo() {
        Hint hint = hint("0 8 16 32 64 128 256 512 8 16 32 64 128 256 512 1024");

        assertThat(hint.words()).endsWith("but you will soon be stuck whatever you do.");
        assertThat(hint.choices())
                .extracting(Hint.Choice::figure)
                .containsExactly("loses", "loses", "no move", "no move");
    }

    @Test
    void followingTheCoachTakesNoLongerThanTheWinThatItAnnounced() {
        GT2048Board board = board("0 0 0 0 2 0 4 4 64 32 16 8 128 256 512 1024");
        assertThat(Hint.of(board, adviser).words())
                .isEqualTo("Play right: you can make 2048 within 9 moves, whatever comes.");
        for (int seed = 1; seed <= 20; seed++) {
            Game game = Game.start(board, new Seed(seed));
            while (!game.isFinished()) {
                game = game.move(Hint.of(game.board(), adviser).best());
            }
            assertThat(game.status()).isEqualTo(Game.Status.WON);
            assertThat(game.moves()).isLessThanOrEqualTo(9);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2048, chance of 4096, 90%",
        "4096, chance of 8192, 90%",
        "8192, chance of 16384, 90%",
        "16384, points to come, '1,000'"
    })
    void after2048TheNextTileIsTheGoal(int tile, String measure, String figure) {
        Hint hint = Hint.of(board(". . . . / . . . . / . . . . / . " + tile + " . ."), new FixedAdviser());

        assertThat(hint.measure()).isEqualTo(measure);
        assertThat(hint.choices().get(0).figure()).isEqualTo(figure);
        assertThat(hint.words()).isEqualTo("Play left: it puts the %s in a corner.", tile);
    }

    @Test
    void onlyWhatIsCertainIsCalledNoneOrAll() {
        assertThat(Stream.of(0.0, 0.0001, 0.034, 0.0999, 0.5, 0.999, 1.0).map(Phrases::chance))
                .containsExactly("0%", "0.01%", "3.4%", "10%", "50%", "99%", "100%");
    }

    @Test
    void smallChancesKeepTwoDigits() {
        assertThat(Stream.of(0.00126, 0.000_314, 0.000_03, 1.001e-6, 5.3e-7, 5.3e-8, 1e-20)
                        .map(Phrases::chance))
                .containsExactly("0.13%", "0.031%", "1 in 33K", "1 in 1M", "1 in 1.9M", "1 in 19M", "1 in 990B");
    }

    @Test
    void theChanceOfAFarGoalIsExplainedUnlessTheResultIsSure() {
        assertThat(hint(". . . . / . . . . / 2 . . . / 4096 8 . .").isFarGoal()).isTrue();
        assertThat(hint(". . . . / . . . . / 2 . . . / 2048 8 . .").isFarGoal()).isFalse();
        assertThat(hint(". . . . / . . . . / 2 . . . / 4096 4096 . .").isFarGoal())
                .isFalse();
    }

    /** The hint of an adviser that ranks these moves in this order, with these chances. */
    private static Hint ranked(String board, String moves, double... chances) {
        List<GoalRating> ratings = new ArrayList<>();
        for (String move : moves.toUpperCase(Locale.ROOT).split(" ", -1)) {
            ratings.add(new GoalRating(Direction.valueOf(move), chances[ratings.size()], OptionalInt.empty(), false));
        }
        return Hint.of(Assessment.of(board(board), new GoalAdvice(2048, ratings)));
    }

    private Hint hint(String board) {
        return Hint.of(board(board), adviser);
    }

    private static GT2048Board board(String text) {
        return BoardNotation.parse(text, 4);
    }
}
