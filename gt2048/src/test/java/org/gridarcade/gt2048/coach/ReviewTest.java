package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Turn;
import org.gridarcade.gt2048.solver.goal.GoalRating;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final String WIN_IN_NINE = "0 0 0 0 2 0 4 4 64 32 16 8 128 256 512 1024";

    private final Adviser adviser = new LazySolver();
    private final List<Turn> turns = new ArrayList<>();
    private Game game = Game.start(new GT2048Board(), new Seed(7));

    @Test
    void aReviewCountsTheMistakesAndKeepsTheFiveCostliest() {
        GT2048Board centre = BoardNotation.parse(". . . . / . 2 . . / . . . . / . . . .", 4);
        Stream.of("DOWN LEFT UP DOWN RIGHT LEFT UP RIGHT".split(" "))
                .forEach(word -> turns.add(new Turn(
                        new Game(centre, new Seed(1), turns.size(), 0, Game.Status.PLAYING),
                        Direction.valueOf(word),
                        false)));
        List<Integer> progress = new ArrayList<>();

        Review review = Review.of(turns, new FixedAdviser(), progress::add);

        assertThat(review.summary()).isEqualTo("6 mistakes in 8 moves");
        assertThat(review.keyMoves())
                .extracting(move -> move.played().figure())
                .containsExactly("80%", "30%", "60%", "30%", "60%");
        assertThat(review.turningPoint()).isEmpty();
        assertThat(progress).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void aLineThatAlwaysWinsHasNoMistake() {
        game = start(WIN_IN_NINE);
        Stream.of("RIGHT DOWN LEFT LEFT LEFT DOWN RIGHT RIGHT RIGHT".split(" "))
                .map(Direction::valueOf)
                .forEach(this::play);

        assertThat(game.status()).isEqualTo(Game.Status.WON);
        assertThat(review().summary()).isEqualTo("No mistake in 9 moves");
        assertThat(review().keyMoves()).isEmpty();
    }

    @Test
    void theCollapseIsTheTurningPointEveryTime() {
        int goodMoves = 800;
        while (!game.isFinished()) {
            List<GoalRating> ratings = adviser.forGoal(game.board()).ratings();
            play(ratings.get(game.moves() < goodMoves ? 0 : ratings.size() - 1).direction());
        }

        Review review = review();

        assertThat(review.turningPoint().orElseThrow().isMistake()).isTrue();
        assertThat(review.keyMoves())
                .contains(review.turningPoint().orElseThrow())
                .allMatch(move -> move.number() > goodMoves);
        assertThat(review()).isEqualTo(review);
    }

    @Test
    void aGameLostWithoutAMistakeTurnsOnItsUnluckyTile() {
        Game risky = start("2 4 8 16 / 32 64 128 256 / 4 8 16 32 / . 64 128 256");
        Adviser alwaysLeft = new FixedAdviser();
        turns.add(new Turn(risky, Direction.LEFT, false));

        Review review = Review.of(turns, alwaysLeft, done -> {});

        assertThat(review.turningPoint().orElseThrow().isMistake()).isFalse();
    }

    @Test
    void after2048MovesAreJudgedByPointsAndTheReviewStillRepeats() {
        game = start("2048 512 64 8 / 4 16 32 2 / 2 8 4 . / . 2 . .");
        for (int move = 0; !game.isFinished(); move++) {
            Direction direction = Direction.values()[move % 4];
            if (game.board().canMove(direction)) {
                play(direction);
            }
        }

        Review review = review();
        Hint.of(turns.get(0).before().board(), adviser);

        assertThat(review.keyMoves())
                .isNotEmpty()
                .allMatch(move -> move.best().figure().endsWith(" pts"));
        assertThat(review.turningPoint()).isEmpty();
        assertThat(review()).isEqualTo(review);
    }

    private static Game start(String board) {
        return Game.start(BoardNotation.parse(board, 4), new Seed(1));
    }

    private void play(Direction direction) {
        turns.add(new Turn(game, direction, false));
        game = game.move(direction);
    }

    private Review review() {
        return Review.of(turns, adviser, done -> {});
    }
}
