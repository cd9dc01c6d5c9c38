package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Options;

/** Plays plain mode on given input and returns all that it printed. */
final class Transcript {
    private Transcript() {}

    /** A standard game with seed 1; the input starts with the username. */
    static String play(String input) {
        return play(input.getBytes(UTF_8));
    }

    static String play(byte[] input) {
        return play(new Options(Optional.empty(), Optional.of(new Seed(1)), 4, Optional.empty()), input);
    }

    /** Ada's game from a position. */
    static String practise(String board, String input) {
        Options options = new Options(
                Optional.of(new Username("Ada")),
                Optional.of(new Seed(1)),
                4,
                Optional.of(BoardNotation.parse(board, 4)));
        return play(options, input.getBytes(UTF_8));
    }

    static String play(Options options, byte[] input) {
        StringWriter out = new StringWriter();
        new GT2048(options, new ByteArrayInputStream(input), UTF_8, new PrintWriter(out)).startGame();
        return out.toString().replace(System.lineSeparator(), "\n");
    }

    static long boardsIn(String transcript) {
        return transcript.lines().filter(line -> line.matches("[ .0-9]+")).count() / 4;
    }
}
