package org.gridarcade.gt2048.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.junit.jupiter.api.Test;

class BasicGameTest {
    private static final GT2048Board NEARLY_WON = BoardNotation.parse("1024 1024" + " .".repeat(14), 4);

    private static String play(GT2048Board board, String input) {
        StringWriter out = new StringWriter();
        BasicGame.play(
                Game.start(board, new Seed(1)), new GT2048InputReader(new StringReader(input)), new PrintWriter(out));
        return out.toString().strip();
    }

    @Test
    void aGameIsPlayedToItsEndWithNoNameAndNoScore() {
        assertThat(play(new GT2048Board(4), new GameScript(1).lose().commands()))
                .endsWith("Game over.")
                .doesNotContain("name", "Score");
    }

    @Test
    void onlyMovesCountAndMaking2048Wins() {
        assertThat(play(NEARLY_WON, "scores\nup\nleft\nright\n"))
                .containsSubsequence("Type up", "1024 1024", "Type up", "Nothing can move up.", "2048")
                .endsWith("You win!");
    }

    @Test
    void quitEndsTheGame() {
        assertThat(play(NEARLY_WON, "quit\nleft\n")).doesNotContain("2048");
    }
}
