package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.Locale;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.terminal.Session.Phase;

/** Everything plain mode says: whole lines with no escape codes, so that scripts and screen readers can follow. */
final class PlainView implements Session.View {
    private static final String HELP = """
            Slide the tiles. Two equal tiles that collide merge into their sum.
            Make a 2048 tile to win. A finished game scores the sum of all its cells.
            In a game:
              up, down, left, right   slide the tiles; or w, s, a, d
              quit                    abandon the game, with no score
            Between games:
              play                    start another game
              continue                go on with the game just won
              quit                    leave the program
            """;

    private final PrintWriter out;

    PlainView(PrintWriter out) {
        this.out = out;
    }

    /** Sends what has been written, and tells whether anybody is still there to read it. */
    boolean flush() {
        return !out.checkError();
    }

    void welcome() {
        out.println("GT 2048: merge equal tiles until you make 2048. Press Enter after each command.");
    }

    void help() {
        HELP.lines().forEach(out::println);
    }

    void refuse(String reason) {
        out.println(reason);
    }

    void prompt(Phase phase) {
        out.println(
                switch (phase) {
                    case PLAYING -> "Type up, down, left or right (or w, s, a, d), help or quit.";
                    case WON -> "Type continue, play, help or quit.";
                    case BETWEEN_GAMES -> "Type play, help or quit.";
                });
    }

    @Override
    public void started(Game game, boolean practice) {
        out.println();
        out.println((practice ? "New practice game" : "New game") + ", seed "
                + game.seed().value() + ".");
        board(game);
    }

    @Override
    public void moved(Game game) {
        out.println();
        out.printf("Move %s: sum %s, points %s%n", game.moves(), game.board().sum(), game.points());
        board(game);
    }

    @Override
    public void blocked(Direction direction) {
        out.println("Nothing can move " + direction.name().toLowerCase(Locale.ROOT) + ".");
    }

    @Override
    public void continued(Game game) {
        out.println();
        out.println("The game goes on until no move is left.");
        board(game);
    }

    @Override
    public void finished(Game game) {
        out.println((game.status() == Game.Status.WON ? "You win!" : "Game over.") + " Score: " + game.score());
    }

    @Override
    public void abandoned() {
        out.println("Game abandoned.");
    }

    private void board(Game game) {
        BoardNotation.format(game.board()).forEach(out::println);
    }
}
