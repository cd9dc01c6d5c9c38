package org.gridarcade.gt2048.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.coach.FixedAdviser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageControllerTest {
    private static final String WHOLE_GAME = "wasd".repeat(100);

    private final FixedAdviser adviser = new FixedAdviser();
    private final ScreenFixture ada = new ScreenFixture(4, null, adviser);

    @ParameterizedTest
    @ValueSource(strings = {"khjl", "WASD", "\033[A\033[D\033[B\033[C", "\033OA\033OD\033OB\033OC", "\033[1;2Aasd"})
    void arrowsWasdAndHjklAreTheSameMoves(String keys) {
        assertThat(ada.type(keys).sees())
                .isEqualTo(another().type("wasd").sees())
                .isNotEqualTo(another().sees());
    }

    @Test
    void capitalsAreNotTakenForArrowsNorFunctionKeysForLetters() {
        assertThat(ada.type("C\033OS\033[15~\033[[A\033[H").sees())
                .isEqualTo(another().sees());
        assertThat(ada.type("A").sees()).isEqualTo(another().type("\033[D").sees());
        assertThat(ada.type("B").sees()).contains("Best scores");
    }

    @Test
    void keysDuringAnAnimationAllCountAndANewBestIsAnnounced() {
        assertThat(ada.type(WHOLE_GAME).sees()).contains("Game over", "Score 286", "A new best: 286!");
        assertThat(adviser.questions).isZero();
    }

    @Test
    void tilesSlideUnlessAnimationIsOff() {
        ScreenFixture still = another().type("md");
        ada.type("d");

        assertThat(ada.pause(30).frame()).isNotEqualTo(ada.pause(500).frame());
        assertThat(still.frame()).isEqualTo(ada.frame());
    }

    @Test
    void aMoveThatChangesNothingAddsNoTileAndUndoTakesBackTheRealMove() {
        ScreenFixture player = new ScreenFixture(4, "2 4 . . / . . . . / . . . . / . . . .", adviser);
        String start = numbersIn(player.sees());

        assertThat(player.type("a").sees()).contains("Nothing can move left.");
        assertThat(numbersIn(player.sees())).isEqualTo(start);
        assertThat(numbersIn(player.type("s").sees())).isNotEqualTo(start);
        ScreenFixture blocked = new ScreenFixture(4, ". . . 2 / 4 8 16 32 / 8 16 32 64 / 16 32 64 128", adviser);
        String before = numbersIn(blocked.sees());
        assertThat(blocked.type("as").sees()).contains("Nothing can move down.");
        assertThat(numbersIn(blocked.type("u").sees())).isEqualTo(before);
    }

    @Test
    void restartingAndQuittingAskFirst() {
        assertThat(ada.type("ar").sees()).contains("Start a new game?");
        assertThat(ada.type("r").sees()).contains("seed 1").doesNotContain("Start a new game?");
        assertThat(ada.type("ry").sees()).contains("seed 2");
        assertThat(ada.type("qn").pages.isOpen()).isTrue();
        assertThat(ada.type("qy").pages.isOpen()).isFalse();
    }

    @Test
    void aWonGameCanBeContinued() {
        ScreenFixture player = new ScreenFixture(4, "1024 1024 . . / . . . . / . . . . / . . . .", adviser);

        assertThat(player.type("a").sees()).contains("You win!", "c continue");
        assertThat(player.type("c").sees()).contains("The game goes on").doesNotContain("You win!");
    }

    @Test
    void playersTakeTurnsAndShareTheScoreTable() {
        assertThat(ada.type(WHOLE_GAME + "n\r").sees()).contains("needs at least one visible character");
        assertThat(ada.type("Zoë😀x\177\rb").sees()).contains("1 Ada 286 ▸ 2 Zoë😀 0");
    }

    @Test
    void aLongScoreTableScrolls() {
        IntStream.rangeClosed(2, 12).forEach(number -> ada.type("nP" + number + "\r"));

        assertThat(ada.type("b").sees()).contains("1 Ada").doesNotContain("12 P12");
        assertThat(ada.type("jjjjjj").sees()).contains("12 P12").doesNotContain("Ada");
    }

    @Test
    void aHintRatesAllFourMovesAndMakesTheGamePractice() {
        assertThat(ada.type("iy").sees()).contains("The coach is thinking", "practice");
        assertThat(ada.letTheCoachThink().sees())
                .containsSubsequence("← left", "90%", "↓ down", "80%", "→ right", "60%", "↑ up", "30%");
    }

    @Test
    void aHintAsksBeforeItCostsTheScore() {
        assertThat(ada.type("i").sees()).contains("Take it?");
        assertThat(ada.type("n").letTheCoachThink().sees()).doesNotContain("practice");
        assertThat(ada.type("iy").letTheCoachThink().sees()).contains("chance of 2048", "now practice");
        assertThat(ada.type("ai").letTheCoachThink().sees())
                .contains("chance of 2048")
                .doesNotContain("now practice");
    }

    @Test
    void aKeyWithAltIsNeitherEscapeNorThatKey() {
        assertThat(ada.type("\033d").sees()).isEqualTo(another().sees());
        assertThat(ada.type("nBo\033\177").sees()).contains("What is your username?", "Bo_");
    }

    @Test
    void afterALostGameANewOneStartsUnasked() {
        assertThat(ada.type(WHOLE_GAME + "r").sees()).contains("seed 2");
    }

    @Test
    void aHintForAnEarlierBoardIsNeverShown() {
        assertThat(ada.type("iya").letTheCoachThink().sees()).doesNotContain("Hint");
    }

    @Test
    void theCoachPlaysUntilAnyKeyTakesOver() {
        ada.type("py").pause(500).letTheCoachThink().pause(500);
        assertThat(ada.sees()).contains("The coach is playing", "practice");

        ada.type("d").letTheCoachThink().pause(500).letTheCoachThink();

        assertThat(ada.sees()).contains("Your turn.");
        assertThat(numbersIn(ada.sees()))
                .isEqualTo(numbersIn(another().type("a").sees()));
    }

    @Test
    void theCoachStopsWhenTheGameEndsAndItsMovesAreNotReviewed() {
        ada.type("py");
        IntStream.range(0, 1000).forEach(step -> ada.pause(500).letTheCoachThink());

        assertThat(ada.type("v").sees()).contains("Game over", "You made no move to review.");
    }

    @Test
    void aReviewShowsProgressThenMistakesAndIsNotPractice() {
        assertThat(ada.type(WHOLE_GAME + "v").sees()).contains("Move 0 of");
        String first = ada.letTheCoachThink().sees();

        assertThat(first).contains("Chance of 2048", "████", "lesson 1 of", "played", "was better", "Habit:");
        assertThat(ada.type("k").sees()).contains("Move 1 mistake", "played ↑ up 30%", "better ← left 90%");
        assertThat(ada.type("l").sees()).contains("Move 2").doesNotContain("better");
        assertThat(ada.type("jjjj").sees()).contains("mistakes in 132", "The habit that would have");
        assertThat(ada.type("\033").sees()).contains("Game over").doesNotContain("practice");
    }

    @Test
    void enterInAReviewPlaysOnFromThatMoveAsPractice() {
        ada.type(WHOLE_GAME + "v").letTheCoachThink();

        assertThat(ada.type("k\r").sees()).contains("practice").doesNotContain("Game over", "Review");
        assertThat(ada.type(WHOLE_GAME + "v").letTheCoachThink().sees()).contains("lesson 1 of");
    }

    @Test
    void leavingAReviewStopsIt() {
        assertThat(ada.type(WHOLE_GAME + "v\033").letTheCoachThink().sees()).contains("Game over");
        assertThat(adviser.questions).isZero();
    }

    @Test
    void aCoachThatFailsSaysSoAndPlayGoesOn() {
        ScreenFixture player = new ScreenFixture(4, null, FixedAdviser.failing(() -> {
            throw new UncheckedIOException("the solver needs more memory", new IOException());
        }));

        assertThat(player.type("py").pause(500).letTheCoachThink().sees()).contains("needs more memory", "u undo");
    }

    @Test
    void aCoachWhoseClassesAreGoneDoesNotThinkForever() {
        ScreenFixture player = new ScreenFixture(4, null, FixedAdviser.failing(() -> {
            throw new NoClassDefFoundError();
        }));

        assertThat(player.type("iy").letTheCoachThink().sees()).contains("The coach has failed");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 6, 7, 8})
    void otherSizesFitAStandardTerminalAndHaveNoCoach(int size) {
        assertThat(new ScreenFixture(size, null, adviser).type("i").sees())
                .contains("The coach is not available", "q quit")
                .doesNotContain("i hint");
    }

    @Test
    void aWindowThatIsTooSmallSaysSoAndTakesNoMoves() {
        ada.pages.resize(54, 15);
        assertThat(ada.type("aq").sees()).contains("Window too small: it is 54x15, and needs 55x15 or 38x24.");
        assertThat(ada.pages.isOpen()).isTrue();
        ada.pages.resize(55, 15);
        assertThat(ada.sees()).contains("MOVES 0", "q quit");
    }

    private ScreenFixture another() {
        return new ScreenFixture(4, null, adviser);
    }

    private static String numbersIn(String screen) {
        return screen.replaceAll("\\D+", " ");
    }
}
