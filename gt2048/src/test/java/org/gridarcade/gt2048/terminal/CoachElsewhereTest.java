package org.gridarcade.gt2048.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoachElsewhereTest {
    private static final String START = "0 0 0 0 / 0 0 0 0 / 2 0 0 0 / 8 2 0 2\n";

    private final Adviser adviser = new LazySolver();

    private static GT2048Board board(String cells) {
        return BoardNotation.parse(cells, 4);
    }

    private String coach(String input) {
        StringWriter out = new StringWriter();
        new CoachElsewhere(adviser, CoachElsewhereTest::board, new PrintWriter(out))
                .run(Optional.empty(), new GT2048InputReader(new StringReader(input)));
        return out.toString();
    }

    private static GT2048Board lastBoard(String transcript) {
        List<String> rows = transcript
                .lines()
                .filter(line -> line.matches("\\d\\| .*"))
                .map(line -> line.substring(2))
                .toList();
        return board(String.join(" ", rows.subList(rows.size() - 4, rows.size())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "left c2 4",
                "LEFT, 4 at C2",
                "a c2=4",
                "ac24",
                "a4c2",
                "left\nc2 4",
                "up\nleft\n4 c2",
                "left a4\nc2 4"
            })
    void aMoveAndItsTileBringTheHintThatTheGameWouldGive(String report) {
        String after = "0 0 0 0 / 0 0 4 0 / 2 0 0 0 / 8 4 0 0";
        String transcript = coach(START + report);
        List<String> hint = Transcript.practise(after, "hint\n")
                .lines()
                .dropWhile(line -> !line.startsWith("Hint"))
                .takeWhile(line -> !line.startsWith("Type"))
                .toList();

        assertThat(lastBoard(transcript)).isEqualTo(board(after));
        assertThat(transcript.lines()).containsSequence(hint);
    }

    @Test
    void aCellAloneMeansThatTheHintWasPlayedAndA2Came() {
        String hinted = Hint.of(board(START), adviser).best().word();

        assertThat(coach(START + "c2")).contains("a 2 came at c2").isEqualTo(coach(START + hinted + " c2 2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            left b4     | cannot be at b4: after left, the 4 is there
            left e2     | there is no cell e2
            left c5     | there is no cell c5
            left c2 8   | a new tile is a 2 or a 4, not 8
            left 2 c2 4 | only one new tile
            l c2        | a move is up, left, down or right
            left 3 2    | type a move and the new tile
            set c2      | type set, a cell and its tile
            set c2 3    | 3 is not a tile
            2 2 2       | That is no board
            undo        | There is nothing to undo
            banana      | Unknown command
            """)
    void whatCannotHaveHappenedIsRefusedWithTheCauseAndChangesNothing(String report, String cause) {
        assertThat(coach(START + report)).contains(cause);
        assertThat(lastBoard(coach(START + report + "\nhint"))).isEqualTo(board(START));
    }

    @Test
    void aCellAfterARefusedOneBelongsToTheSameMove() {
        assertThat(coach(START + "right d4\na1")).contains("You played right");
        assertThat(coach(START + "left a4\na1")).contains("You played left");
    }

    @Test
    void aMoveThatChangesNothingIsRefused() {
        assertThat(coach("2" + " 0".repeat(15) + "\nleft c2\nup"))
                .contains("Nothing can move left", "Nothing can move up");
    }

    @Test
    void movesCorrectionsAndBoardsAreUndoneOneByOne() {
        String told = START + "left c2\nset a4 16\n" + "0 0 0 2\n".repeat(4);

        assertThat(lastBoard(coach(told))).isEqualTo(board("0 0 0 2 ".repeat(4)));
        assertThat(lastBoard(coach(told + "undo"))).isEqualTo(board("0 0 0 0 0 0 2 0 2 0 0 0 16 4 0 0"));
        assertThat(lastBoard(coach(told + "left\n" + "undo\n".repeat(4)))).isEqualTo(board(START));
    }

    @Test
    void aMistypedRowIsTypedAgain() {
        assertThat(lastBoard(coach("0 0 0 0\n4 4 4 4\nundo\n0 0 0 0\n2 0 0\n2 0 0 0\n8 2 0 2")))
                .isEqualTo(board(START));
    }

    @Test
    void aLostGameSaysSo() {
        assertThat(coach("2 4 2 4 4 2 4 2 2 4 2 4 4 2 4 2\nc2"))
                .contains("Game over")
                .doesNotContain("Hint");
    }
}
