package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.DecodingReader;
import org.gridarcade.gt2048.paint.ScoreLines;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.ScoreTable;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.Glossary;
import org.gridarcade.gt2048.session.Permission;
import org.gridarcade.gt2048.session.PlayerGame;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.gridarcade.gt2048.session.SessionView;
import org.gridarcade.gt2048.session.Turn;

/** Everything plain mode says: whole lines with no escape codes, so that scripts and screen readers can follow. */
final class PlainView implements SessionView {
    private static final String HELP = """
            Slide the tiles. Two equal tiles that collide merge into their sum.
            Make a 2048 tile to win.
            %s
            In a game:
              up, down, left, right   slide the tiles; or w, s, a, d
              undo                    take back a move; the game becomes practice
              hint                    rate the four moves; the game becomes practice
              code                    print a code to go on from later; also after it
              quit                    abandon the game, with no score, and get its code
            Between games:
              play                    start another game
              play NAME               start a game as another user
              race NAME               the same, on the last game's tiles
              size N                  start a game with N cells a side, 3 to 8
              continue                go on with the game just won
              review                  go over the last game; also during the next
              from N                  practise from move N of the last game
              scores                  show everyone's best, kept until the program ends
              quit                    leave the program
            """.formatted(Glossary.inLines());

    /** What a prompt may list, in order. One move stands for all four, and undo, hint and code are left to the help. */
    private static final List<Map.Entry<String, Command>> PROMPT_ITEMS = List.of(
            Map.entry("up, down, left or right (or w, s, a, d)", new Command.Move(Direction.LEFT)),
            Map.entry("continue", Simple.CONTINUE),
            Map.entry("play", Simple.PLAY),
            Map.entry("play NAME", Simple.CHANGE_PLAYER),
            Map.entry("race NAME", Simple.CHANGE_PLAYER),
            Map.entry("review", Simple.REVIEW),
            Map.entry("scores", Simple.SCORES),
            Map.entry("help", Simple.HELP),
            Map.entry("quit", Simple.QUIT));

    private final PrintWriter out;

    PlainView(PrintWriter out) {
        this.out = out;
    }

    /** Flushes the output; false if it has been closed. */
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
        ScoreLines.of(ranking).forEach(out::println);
    }

    @Override
    public void say(String sentence) {
        out.println(sentence);
    }

    /** Asks for a name, or lists the commands that are allowed now. */
    void prompt(Session session) {
        if (session.phase() == Phase.LOGIN) {
            out.println("What is your username?");
            return;
        }
        List<String> offered = PROMPT_ITEMS.stream()
                .filter(item ->
                        CommandPolicy.PLAIN.permission(item.getValue(), session).isOffered())
                .map(Map.Entry::getKey)
                .toList();
        int last = offered.size() - 1;
        out.println("Type " + String.join(", ", offered.subList(0, last)) + " or " + offered.get(last) + ".");
    }

    void refuse(Permission permission) {
        out.println(
                switch (permission) {
                    case NEEDS_GAME_IN_PROGRESS, NEEDS_LOGIN -> "No game is in progress.";
                    case NEEDS_GAME_ENDED -> "This game is still going: finish it first, or quit to abandon it.";
                    case NEEDS_WON_GAME -> "There is no won game to continue.";
                    case NEEDS_COACH -> Permission.NO_COACH;
                    case ALLOWED, ASK_FIRST -> throw new IllegalArgumentException(permission + " is no refusal");
                });
    }

    void warnIfGarbled(Username user) {
        if (user.toString().indexOf(DecodingReader.REPLACEMENT) >= 0) {
            out.println("That name " + DecodingReader.ENCODING_PROBLEM + ", so some characters were replaced.");
        }
    }

    @Override
    public void started(PlayerGame current) {
        out.println();
        Game game = current.game();
        if (game.moves() == 0) {
            out.printf(
                    "New game for %s, seed %s.%n", current.user(), game.seed().value());
        } else {
            out.printf(
                    "Game for %s, seed %s, after move %s.%n",
                    current.user(), game.seed().value(), game.moves());
        }
        if (current.practice()) {
            out.println("This is a practice game: it leaves the scores alone.");
        }
        board(game);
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
