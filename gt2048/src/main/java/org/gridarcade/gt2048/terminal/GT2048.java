package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Options;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.gridarcade.gt2048.terminal.Command.Word;

/** The game: {@code new GT2048().startGame()} plays it on standard input and output. */
public final class GT2048 {
    private final GT2048InputReader reader;
    private final PlainView view;
    private final PlainCoach coach;
    private final Session session;
    private final Optional<Username> firstUser;

    /** The standard game, on standard input and output. */
    public GT2048() {
        this(new Options(), System.in, UTF_8, new PrintWriter(System.out, false, UTF_8));
    }

    /** A game that reads commands from {@code in}, which it expects in {@code charset}, and writes to {@code out}. */
    public GT2048(Options options, InputStream in, Charset charset, PrintWriter out) {
        this(options, in, charset, out, new LazySolver());
    }

    GT2048(Options options, InputStream in, Charset charset, PrintWriter out, Adviser adviser) {
        GT2048Board board = options.board().orElseGet(() -> new GT2048Board(options.size()));
        reader = new GT2048InputReader(in, charset);
        view = new PlainView(out);
        coach = new PlainCoach(adviser, out);
        session = new Session(board, options.seedOrRandom(), view);
        firstUser = options.user();
    }

    /** Plays game after game, until the player quits, the input ends or the output is closed. */
    public void startGame() {
        view.welcome();
        firstUser.ifPresent(session::play);
        view.prompt(session.phase());
        while (view.flush()) {
            Phase phase = session.phase();
            Optional<Command> command = phase == Phase.LOGIN ? reader.readLogin() : reader.readCommand();
            if (command.isEmpty() || (command.get() == Word.QUIT && phase != Phase.PLAYING)) {
                return;
            }
            try {
                obey(command.get(), phase);
            } catch (UncheckedIOException noSolver) {
                view.say("Sorry, " + noSolver.getMessage() + ".");
            }
            // One move follows another without a reminder of the commands; anything else earns one.
            if (!(command.get() instanceof Command.Move) || session.phase() != Phase.PLAYING) {
                view.prompt(session.phase());
            }
        }
    }

    private void obey(Command command, Phase phase) {
        if (command instanceof Command.Invalid invalid) {
            view.say(invalid.reason());
        } else if (command == Word.HELP) {
            view.help();
        } else if (command == Word.UNDO) {
            session.undo();
        } else if (phase == Phase.PLAYING) {
            obeyInGame(command);
        } else {
            obeyBetweenGames(command, phase);
        }
    }

    private void obeyInGame(Command command) {
        if (command instanceof Command.Move move) {
            session.move(move.direction());
        } else if (command == Word.HINT) {
            session.consultCoach().ifPresent(coach::hint);
        } else if (command == Word.QUIT) {
            session.abandon();
        } else {
            view.say("This game is still going: finish it first, or quit to abandon it.");
        }
    }

    private void obeyBetweenGames(Command command, Phase phase) {
        if (command instanceof Command.PlayAs playAs) {
            session.play(playAs.user());
        } else if (command == Word.PLAY) {
            session.playAgain();
        } else if (command == Word.REVIEW) {
            coach.review(session.turnsToReview());
        } else if (command == Word.SCORES) {
            view.scores(session.ranking());
        } else if (command == Word.CONTINUE && phase == Phase.WON) {
            session.continueAfterWin();
        } else {
            view.say(command == Word.CONTINUE ? "There is no won game to continue." : "No game is in progress.");
        }
    }
}
