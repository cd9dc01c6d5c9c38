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
    void eachOfTheThreeCostliestEpisodesGivesOneLesson() {
        // With this adviser down costs 10 points, right 30 and up 60.
        addTurns(1, "DOWN");
        addTurns(20, "DOWN UP RIGHT UP UP");
        addTurns(50, "RIGHT LEFT LEFT RIGHT");
        addTurns(80, "UP");
        List<Integer> progress = new ArrayList<>();

        Stage stage =
                Review.of(turns, new FixedAdviser(), progress::add).stages().get(0);

        assertThat(stage.summary()).isEqualTo("9 mistakes in 11 moves");
        assertThat(stage.lessons()).extracting(ReviewedMove::number).containsExactly(21, 50, 80);
        assertThat(stage.lessons().get(0).why())
                .isEqualTo("Left was better: it keeps the 512 in its corner; up would pull it out.");
        assertThat(stage.lessons().get(0).lesson()).isEqualTo(Lesson.CORNER);
        assertThat(progress).hasSize(11).isSorted().endsWith(11);
    }

    @Test
    void theHabitThatCostMostIsCountedOverAllMoves() {
        addTurns(1, "UP");
        assertThat(fixedReview().costliestHabit()).contains(Lesson.CORNER);

        addTurns(2, "DOWN ".repeat(7).strip());
        assertThat(fixedReview().costliestHabit()).contains(Lesson.PAIRS);
        assertThat(fixedReview().conclusion()).endsWith(Lesson.PAIRS.habit());
    }

    @Test
    void aLineThatAlwaysWinsHasNoMistake() {
        game = start(WIN_IN_NINE);
        Stream.of("RIGHT DOWN LEFT LEFT LEFT DOWN RIGHT RIGHT RIGHT".split(" "))
                .map(Direction::valueOf)
                .forEach(this::play);

        assertThat(game.status()).isEqualTo(Game.Status.WON);
        assertThat(review().stages()).singleElement().satisfies(stage -> {
            assertThat(stage.summary()).isEqualTo("no mistake in 9 moves");
            assertThat(stage.lessons()).isEmpty();
        });
    }

    @Test
    void theLessonsComeFromTheCollapseEveryTime() {
        int goodMoves = 600;
        while (!game.isFinished()) {
            List<GoalRating> ratings = adviser.forGoal(game.board()).ratings();
            play(ratings.get(game.moves() < goodMoves ? 0 : ratings.size() - 1).direction());
        }

        Review review = review();

        assertThat(review.stages().get(0).lessons()).isNotEmpty().allMatch(move -> move.number() > goodMoves);
        assertThat(review()).isEqualTo(review);
    }

    @Test
    void playingOnLeavesTheReviewOfTheWinAsItWas() {
        game = start(". . . . / . . . . / 2 . . . / 1024 1024 8 .");
        play(Direction.RIGHT);
        Stage win = fixedReview();

        game = game.continued();
        playInCircles();

        List<Stage> stages = Review.of(turns, new FixedAdviser(), done -> {}).stages();
        assertThat(stages).extracting(Stage::measure).containsExactly("Chance of 2048", "Chance of 4096");
        assertThat(stages.get(0)).isEqualTo(win);
    }

    @Test
    void theReviewNamesTheMovesThatTore8192FromItsCorner() {
        game = Game.start(BoardNotation.parse("2 . . . / 4 8 . . / 64 32 16 4 / 4096 2048 2048 128", 4), new Seed(3));
        play(Direction.LEFT);
        play(Direction.LEFT);
        playInCircles();

        Stage last = review().stages().get(1);

        assertThat(last.goal()).hasValue(16384);
        assertThat(last.lessons().get(0).number()).isBetween(3, 12);
        assertThat(last.costliestHabit()).contains(Lesson.CORNER);
    }

    private void playInCircles() {
        List<Direction> circle = List.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT);
        for (int move = 0; !game.isFinished(); move++) {
            if (game.board().canMove(circle.get(move % 4))) {
                play(circle.get(move % 4));
            }
        }
    }

    /** Adds turns, numbered from {@code first}, that are all played on one board. */
    private void addTurns(int first, String moves) {
        GT2048Board board = BoardNotation.parse(". . . . / . 2 . . / . . . . / 512 16 16 .", 4);
        int before = first - 1;
        for (String move : moves.split(" ", -1)) {
            Game position = new Game(board, new Seed(1), before++, 0, Game.Status.PLAYING);
            turns.add(new Turn(position, Direction.valueOf(move), false));
        }
    }

    private Stage fixedReview() {
        return Review.of(turns, new FixedAdviser(), done -> {}).stages().get(0);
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
