package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Game;

/** The first of the two versions: one game, with no login, scores or coach. */
public final class BasicGame {
    private static final String PROMPT = "Type up, down, left or right (or w, s, a, d), or quit.";

    private BasicGame() {}

    /** Plays until the game is won or lost, the player quits, the input ends or the output is closed. */
    public static void play(Game start, GT2048InputReader reader, PrintWriter out) {
        Game game = start;
        out.println(PROMPT);
        print(game, out);
        // checkError() flushes, and is true once the output has been closed.
        while (!out.checkError() && !game.isFinished()) {
            Command command = reader.readCommand().orElse(Command.Simple.QUIT);
            if (command == Command.Simple.QUIT) {
                return;
            } else if (!(command instanceof Command.Move move)) {
                out.println(PROMPT);
            } else if (game.board().canMove(move.direction())) {
                game = game.move(move.direction());
                print(game, out);
            } else {
                out.println("Nothing can move " + move.direction().word() + ".");
            }
        }
    }

    private static void print(Game game, PrintWriter out) {
        out.println();
        BoardNotation.format(game.board()).forEach(out::println);
        if (game.isFinished()) {
            out.println(game.status() == Game.Status.WON ? "You win!" : "Game over.");
        }
    }
}
