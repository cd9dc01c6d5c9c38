package org.gridarcade.gt2048.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.gt2048.coach.FixedAdviser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What keeps a score safe, and a contest between players fair, on the full screen. */
class FairPlayTest {
    private static final String WHOLE_GAME = "wasd".repeat(100);
    private static final String PASTE = "\033[200~%s\033[201~";

    private final ScreenFixture ada = standardGame();

    @ParameterizedTest
    @ValueSource(strings = {"u", "i", "p", ".", "r", "n", "g", "q"})
    void aBrushedKeyAsksFirstAndTheScoreSurvives(String key) {
        assertThat(ada.type("wasd" + key).sees()).contains("(y/n)", "y yes");

        ada.type("a").pause(2000).letTheCoachThink();

        assertThat(ada.type(WHOLE_GAME).sees()).contains("A new best: 286!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"u", "i", "p", "."})
    void yesMakesItPracticeAndThenNothingAsksAgain(String key) {
        assertThat(ada.type("wasd" + key + "y\033").sees()).contains("seed 1", "practice");
        assertThat(ada.type(key).sees()).doesNotContain("(y/n)");
    }

    @Test
    void pastedTextIsIgnoredOnTheBoardAndCannotAnswerAQuestion() {
        String paste = PASTE.formatted("hello world, quit your day job\r\003\033[A");

        assertThat(ada.type(paste + "a").sees())
                .isEqualTo(standardGame().type("a").sees());
        assertThat(ada.type("q" + PASTE.formatted("yes")).pages.isOpen()).isTrue();
    }

    @Test
    void aNameCanBePasted() {
        assertThat(ada.type("n" + PASTE.formatted("Bo Li\r")).sees()).contains("Bo Li_");
    }

    @Test
    void theSumIsCalledAScoreOnlyOnceTheGameHasFinished() {
        assertThat(ada.type("wasd").sees()).contains("SUM").doesNotContain("SCORE");
        assertThat(ada.type(WHOLE_GAME).sees()).contains("SCORE").doesNotContain("SUM");
    }

    @Test
    void theNextPlayerCanTakeTheSameTilesAndTheirScoreCounts() {
        assertThat(ada.type(WHOLE_GAME + "nBo\t").sees()).contains("[x] Same tiles as Ada");
        assertThat(ada.type("\r" + WHOLE_GAME + "b").sees()).contains("1 Ada 286 ▸ 2 Bo 286");
        assertThat(ada.type("\033").type("r").sees()).contains("seed 2");
    }

    @Test
    void tilesThatAPlayerKnowsArePractice() {
        assertThat(ada.type(WHOLE_GAME + "nADA\t\r").sees()).contains("seed 1", "practice", "You have played these");
    }

    @Test
    void playingOnFromAReviewAsksBeforeItReplacesAGameThatCounts() {
        ada.type(WHOLE_GAME + "rwasd").pages.playOnFrom(3);

        assertThat(ada.sees()).contains("seed 2", "Play on from the review?");
        assertThat(ada.type("y").sees()).contains("seed 1", "practice");
    }

    private static ScreenFixture standardGame() {
        return new ScreenFixture(4, null, new FixedAdviser());
    }
}
