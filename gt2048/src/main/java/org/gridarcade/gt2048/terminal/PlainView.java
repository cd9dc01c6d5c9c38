package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.List;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.ScoreTable;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.PlayerGame;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.gridarcade.gt2048.session.Turn;

/** Everything plain mode says: whole lines with no escape codes, so that scripts and screen readers can follow. */
final class PlainView implements Session.View {
    private static final String HELP = """
            Slide the tiles. Two equal tiles that collide merge into their sum.
            Make a 2048 tile to win. A finished game scores the sum of all its cells.
            In a game:
              up, down, left, right   slide the tiles; or w, s, a, d
              undo                    take back a move; the game becomes practice
              hint                    rate the four moves; the game becomes practice
              quit                    abandon the game, with no score
            Between games:
              play                    start another game
              play NAME               start a game as another user
              continue                go on with the game just won
              review                  show the last game's costliest mistakes
              scores                  show everyone's best, kept until the program ends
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

    void scores(List<ScoreTable.Entry> ranking) {
        if (ranking.isEmpty()) {
            out.println("No scores yet: practice games do not count.");
        }
        int width = ranking.stream().mapToInt(PlainView::length).max().orElse(0);
        for (ScoreTable.Entry entry : ranking) {
            out.println(entry.user() + " ".repeat(width - length(entry) + 2) + entry.score());
        }
    }

    private static int length(ScoreTable.Entry entry) {
        String unpadded = entry.user().toString() + entry.score();
        return unpadded.codePointCount(0, unpadded.length());
    }

    @Override
    public void say(String sentence) {
        out.println(sentence);
    }

    void prompt(Phase phase) {
        out.println(
                switch (phase) {
                    case LOGIN -> "What is your username?";
                    case PLAYING -> "Type up, down, left or right (or w, s, a, d), help or quit.";
                    case WON -> "Type continue, play, play NAME, review, scores, help or quit.";
                    case BETWEEN_GAMES -> "Type play, play NAME, review, scores, help or quit.";
                });
    }

    @Override
    public void started(PlayerGame current) {
        out.println();
        out.printf(
                "New game for %s, seed %s.%n",
                current.user(), current.game().seed().value());
        if (current.practice()) {
            out.println("This is a practice game: it leaves the scores alone.");
        }
        board(current.game());
    }

    @Override
    public void moved(Turn turn, Game game) {
        out.println();
        out.printf("Move %s: sum %s, points %s%n", game.moves(), game.board().sum(), game.points());
        board(game);
    }

    @Override
    public void undone(Game game) {
        out.println();
        out.printf(
                "Move %s undone: sum %s, points %s%n",
                game.moves() + 1, game.board().sum(), game.points());
        board(game);
    }

    @Override
    public void continued(Game game) {
        out.println();
        out.println("The game goes on until no move is left.");
        board(game);
    }

    @Override
    public void finished(PlayerGame current) {
        Game game = current.game();
        String result = game.status() == Game.Status.WON ? "You win!" : "Game over.";
        out.println(result + " Score: " + game.score() + (current.practice() ? " (practice, not recorded)" : ""));
    }

    @Override
    public void scored(Username user, long best, boolean newBest) {
        out.println(newBest ? "A new best for " + user + "!" : "The best for " + user + " is still " + best + ".");
    }

    private void board(Game game) {
        BoardNotation.format(game.board()).forEach(out::println);
    }
}
