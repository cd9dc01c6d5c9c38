package org.gridarcade.gt2048.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.gt2048.coach.FixedAdviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.input.KeyBindings;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.session.Glossary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GamePageTest {
    private final ScreenFixture ada = standardGame();

    @ParameterizedTest
    @ValueSource(strings = {"8426", "\033Ox\033Ot\033Or\033Ov"})
    void theKeypadMoves(String keys) {
        assertThat(ada.type(keys).sees()).isEqualTo(standardGame().type("wasd").sees());
    }

    @ParameterizedTest
    @ValueSource(strings = {"z", "q", "ц", "ф"})
    void wasdOnAnotherKeyboardLayoutNamesTheArrows(String key) {
        assertThat(ada.type(key).sees()).contains("arrow keys");
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "55, 15", "40, 30", "38, 24"})
    void oneHelpScreenHoldsEveryWordAndKey(int columns, int rows) {
        ada.pages.resize(columns, rows);
        String help = ada.type("?").sees();

        assertThat(help).contains("make 2048", "Esc back");
        assertThat(Glossary.values()).allMatch(term -> help.contains(term.word() + " " + term.meaning()));
        assertThat(KeyBindings.ALL).allMatch(binding -> help.contains(binding.key() + " " + binding.label()));
        assertThat(ada.type("\033").sees()).contains("SUM").doesNotContain("practice");
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "55, 15", "40, 30"})
    void aHintShowsItsVerdictAndEveryMove(int columns, int rows) {
        String board = "2 8 0 2 0 16 4 2 32 16 64 16 1024 1024 32 2";
        LazySolver solver = new LazySolver();
        ScreenFixture player = new ScreenFixture(4, board, solver);
        player.pages.resize(columns, rows);

        assertThat(player.type("i").letTheCoachThink().sees())
                .contains(Hint.of(BoardNotation.parse(board, 4), solver).words().split(" "))
                .contains("wins now", "← left", "→ right", "↑ up", "↓ down", "? help");
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "55, 15", "40, 30"})
    void aReviewAfterPlayingOnOpensOnTheNextGoalAndStillHasTheWin(int columns, int rows) {
        ScreenFixture player = new ScreenFixture(4, ". . . . / . . . . / 2 . . . / 1024 1024 8 .", new FixedAdviser());
        player.pages.resize(columns, rows);
        player.type("d").pause(2000).type("c" + "wasd".repeat(200) + "v").letTheCoachThink();

        assertThat(player.sees()).contains("On the way to 4096", "lesson 1 of", "was better", "Habit:", "Esc back");
        assertThat(player.type("kk").sees()).contains("On the way to 2048", "Move 1", "lesson 1 of 1");
    }

    @Test
    void aNarrowWindowHasThePanelBelowTheBoard() {
        ada.pages.resize(40, 30);

        assertThat(ada.sees()).startsWith(" 2 4 GT 2048 Ada").contains("q quit");
    }

    @Test
    void theSizeIsChosenInTheGameAndKeptUntilItIsChangedBack() {
        assertThat(ada.type("g\033[C").sees()).contains("5 x 5", "Practice");
        assertThat(ada.type("\rry").sees()).contains("practice").doesNotContain("i hint");
        assertThat(ada.type("g4\r").sees()).contains("i hint").doesNotContain("practice");
    }

    @Test
    void aSizeThatTheWindowCannotHoldIsNotChosen() {
        ada.pages.resize(40, 30);

        assertThat(ada.type("g8").sees()).contains("4 x 4", "Size 8 needs a window of");
        assertThat(ada.type("9").sees()).contains("Sizes go from 3 to 8.");
    }

    @Test
    void aWinLooksUnlikeALoss() {
        ScreenFixture winner = new ScreenFixture(4, "1024 1024" + " .".repeat(14), new FixedAdviser());

        assertThat(winner.type("a").sees()).contains("* * * You win! * * *");
        assertThat(ada.type("wasd".repeat(100)).sees()).contains("Game over").doesNotContain("*");
    }

    @ParameterizedTest
    @CsvSource({"--, slow, 1", "'', normal, 3", "+, fast, 6", "+++, fastest, 50"})
    void theCoachPlaysAtTheChosenSpeed(String keys, String speed, int movesInASecond) {
        ada.pages.resize(40, 30);
        ada.type("py" + keys);
        for (int frame = 0; frame < 50; frame++) {
            ada.pause(20).letTheCoachThink();
        }

        assertThat(ada.sees()).contains("Speed: " + speed + ".", "MOVES " + movesInASecond + " ");
    }

    @Test
    void aStepPausesTheCoachAndEachStepIsOneMove() {
        ada.pages.resize(40, 30);
        ada.type("py..");
        for (int second = 0; second < 5; second++) {
            ada.pause(1000).letTheCoachThink();
        }

        assertThat(ada.sees()).contains("MOVES 2 ", "The coach played");
    }

    private static ScreenFixture standardGame() {
        return new ScreenFixture(4, null, new FixedAdviser());
    }
}
