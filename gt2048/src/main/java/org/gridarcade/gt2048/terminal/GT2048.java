package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Random;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.terminal.Command.Word;
import org.gridarcade.gt2048.terminal.Session.Phase;

/** The game: {@code new GT2048().startGame()} plays it on standard input and output. */
public final class GT2048 {
    /** Random seeds stay short enough to read out to a friend. */
    private static final int RANDOM_SEEDS = 1_000_000_000;

    private final GT2048InputReader reader;
    private final PlainView view;
    private final Session session;
    private final Optional<Username> firstUser;

    /** The standard game, on standard input and output. */
    public GT2048() {
        this(new Options(), System.in, UTF_8, new PrintWriter(System.out, false, UTF_8));
    }

    /** A game that reads commands from {@code in}, which it expects in {@code charset}, and writes to {@code out}. */
    public GT2048(Options options, InputStream in, Charset charset, PrintWriter out) {
        GT2048Board board = options.board().orElseGet(() -> new GT2048Board(options.size()));
        Seed seed = options.seed().orElseGet(() -> new Seed(new Random().nextInt(RANDOM_SEEDS)));
        reader = new GT2048InputReader(in, charset);
        view = new PlainView(out);
        session = new Session(board, seed, view);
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
            obey(command.get(), phase);
            // One move follows another without a reminder of the commands; anything else earns one.
            if (!(command.get() instanceof Command.Move) || session.phase() != Phase.PLAYING) {
                view.prompt(session.phase());
            }
        }
    }

    private void obey(Command command, Phase phase) {
        if (command instanceof Command.Invalid invalid) {
            view.refuse(invalid.reason());
        } else if (command == Word.HELP) {
            view.help();
        } else if (phase == Phase.PLAYING) {
            obeyInGame(command);
        } else {
            obeyBetweenGames(command, phase);
        }
    }

    private void obeyInGame(Command command) {
        if (command instanceof Command.Move move) {
            session.move(move.direction());
        } else if (command == Word.QUIT) {
            session.abandon();
        } else {
            view.refuse("This game is still going: finish it first, or quit to abandon it.");
        }
    }

    private void obeyBetweenGames(Command command, Phase phase) {
        if (command instanceof Command.PlayAs playAs) {
            session.play(playAs.user());
        } else if (command == Word.PLAY) {
            session.playAgain();
        } else if (command == Word.SCORES) {
            view.scores(session.ranking());
        } else if (command == Word.CONTINUE && phase == Phase.WON) {
            session.continueAfterWin();
        } else {
            view.refuse(command == Word.CONTINUE ? "There is no won game to continue." : "No game is in progress.");
        }
    }
}
