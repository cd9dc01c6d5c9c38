package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.session.Turn;
import org.junit.jupiter.api.Test;

class ReviewTest {
    @Test
    void aReviewCountsTheBestMovesAndKeepsTheFiveCostliestMistakes() {
        Game game = Game.start(BoardNotation.parse(". . . . / . 2 . . / . . . . / . . . .", 4), new Seed(1));
        List<Turn> turns = Stream.of("DOWN LEFT UP DOWN RIGHT LEFT UP RIGHT".split(" "))
                .map(word -> new Turn(game, Direction.valueOf(word), false))
                .toList();
        List<Integer> progress = new ArrayList<>();

        Review review = Review.of(turns, new FixedAdviser(), progress::add);

        assertThat(review.percentBest()).isEqualTo(25);
        assertThat(review.mistakes()).extracting(Review.Mistake::cost).containsExactly(600L, 600L, 300L, 300L, 100L);
        assertThat(review.mistakes()).allMatch(mistake -> mistake.better() == Direction.LEFT);
        assertThat(progress).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }
}
