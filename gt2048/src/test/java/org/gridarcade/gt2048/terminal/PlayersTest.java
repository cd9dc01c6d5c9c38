package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.gt2048.terminal.Transcript.boardsIn;
import static org.gridarcade.gt2048.terminal.Transcript.play;
import static org.gridarcade.gt2048.terminal.Transcript.practise;

import java.util.Optional;
import org.gridarcade.gt2048.session.Options;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PlayersTest {
    private static String lose(long seed) {
        return new GameScript(seed).lose().commands();
    }

    @Test
    void noGameStartsWithoutAValidName() {
        String transcript = play("\nA\033[31mda\n" + "x".repeat(33) + "\nquit\nAda\n");

        assertThat(transcript).contains("control characters", "at most 32").doesNotContain("\033");
        assertThat(boardsIn(transcript)).isZero();
    }

    @Test
    void scoresAtTheQuestionForANameIsTheTable() {
        assertThat(play("Scores\nAda\n"))
                .containsSubsequence("No scores yet", "What is your username?", "New game for Ada");
    }

    @Test
    void aRaceIsOnTheSameTilesAndCountsOncePerPlayer() {
        assertThat(play("Ada\n" + lose(1) + "race\nRACE Bo\n" + lose(1) + "scores\nrace ada\nquit\nplay\n"))
                .containsSubsequence(
                        "Type race and the next player's name",
                        "New game for Bo, seed 1.",
                        "The same tiles as Ada, who scored 286.",
                        "Ada  286\nBo   286\n",
                        "New game for ada, seed 1.\nThis is a practice game",
                        "New game for ada, seed 2.");
    }

    @Test
    void aRaceAgainstAnAbandonedGameNamesNoScore() {
        assertThat(play("Ada\na\nquit\nrace Bo\n")).contains("The same tiles as Ada.\n");
    }

    @Test
    void aGameLeftBeforeAnyMoveKeepsTheLastOneOnOffer() {
        assertThat(play("Ada\n" + lose(1) + "play\nquit\nfrom 3\nquit\nfrom 999\n"))
                .contains("The last game has no move 999: it had 132.");
    }

    @Test
    void theSizeIsChosenBetweenGames() {
        assertThat(play("Ada\nsize 3\nquit\nsize 9\nsize 3\n"))
                .containsSubsequence("still going", "a number from 3 to 8", "This is a practice game")
                .containsPattern("\n( +[.24]){3}\n");
    }

    @Test
    void playingOnFromAMoveIsPracticeWithTheSameTiles() {
        String transcript = play("Ada\na\ns\nquit\nfrom 3\nfrom x\nfrom 2\ns\n");
        String secondMove = transcript.substring(transcript.lastIndexOf("Move 2:"));

        assertThat(transcript)
                .containsSubsequence(
                        secondMove, "has no move 3", "a move's number", "This is a practice game", secondMove);
    }

    @Test
    void theReviewStaysOnOfferUntilTheNextGameEnds() {
        assertThat(play("Ada\na\nquit\nplay\nreview\na\nw\nquit\nreview\n"))
                .containsSubsequence("seed 2.", "in 1 move.", "Game abandoned.", "in 2 moves.");
    }

    @Test
    void anAbandonedGameLeavesTheEntryAtZero() {
        assertThat(play("Ada\nw\na\ns\nd\nquit\nscores\n")).contains("\nAda  0\n");
    }

    @Test
    void usersTakeTurnsAndAreListedBestFirst() {
        assertThat(play("Zoë\n" + lose(1) + "PLAY Bob Smith\n" + lose(2) + "play Cy\nquit\nplay ZOË\nquit\nscores\n"))
                .contains("""
                        Bob Smith  388
                        Zoë        286
                        Cy           0
                        Type play""");
    }

    @Test
    void beatingYourOwnBestIsAnnounced() {
        assertThat(play("Ada\n" + lose(1) + "play\n" + lose(2) + "play\nquit\nplay\n" + lose(4) + "scores\n"))
                .containsSubsequence(
                        "Game over. Score: 286\n",
                        "Game over. Score: 388\nA new best for Ada!\n",
                        "Game over. Score: 316\nThe best for Ada is still 388.\n",
                        "\nAda  388\n");
    }

    @Test
    void aWinIsScoredAndSoIsTheEndOfItsContinuation() {
        // Seed 2, that of the second game, is one that GameScript wins.
        GameScript script = new GameScript(2).win();
        long atWin = script.score();
        String abandoned = play("Ada\nquit\nplay\n" + script.commands() + "continue\nw\na\nquit\nscores\n");
        long atEnd = script.continued().lose().score();

        assertThat(abandoned).containsSubsequence("You win! Score: " + atWin, "abandoned", "\nAda  " + atWin + "\n");
        assertThat(atEnd).isGreaterThan(atWin);
        assertThat(play("Ada\nquit\nplay\n" + script.commands() + "scores\n")).contains("\nAda  " + atEnd + "\n");
    }

    @Test
    void aGameFromAGivenBoardIsPracticeAndTheNextOneCounts() {
        assertThat(practise("1024 1024" + " .".repeat(14), "left\nscores\nplay\n" + lose(2) + "scores\n"))
                .containsOnlyOnce("This is a practice game")
                .containsSubsequence("You win! Score: 2050 (practice", "No scores yet", "\nAda  388\n");
    }

    @Test
    void everyGameOfAnotherSizeIsPractice() {
        Options small = new Options(Optional.empty(), Optional.empty(), 3, Optional.empty());

        assertThat(play(small, "Ada\nquit\nplay\nquit\nscores\n".getBytes(UTF_8)))
                .containsSubsequence("practice game", "practice game", "No scores yet")
                .containsPattern("(?m)alone.\n(^( +[.24]){3}\n){3}Type");
    }
}
