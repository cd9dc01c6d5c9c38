package org.gridarcade.gt2048.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.input.DecodingReader;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.screen.FullScreen;
import org.gridarcade.gt2048.session.FrontEnd;
import org.gridarcade.gt2048.session.Options;
import org.gridarcade.gt2048.session.Session;

/** The game, and its main class. The constructor makes the reader and the board, and {@link #startGame} plays. */
public final class GT2048 {
    private static final int WRONG_USAGE = 2;

    private final GT2048InputReader reader;
    private final GT2048Board board;
    private final Options options;
    private final FrontEnd frontEnd;

    /** The standard game in plain mode, on standard input and output. */
    public GT2048() {
        this(new Options(), System.in, UTF_8, new PrintWriter(System.out, false, UTF_8));
    }

    /** Plain mode, reading commands in {@code charset} from {@code in} and writing to {@code out}. */
    public GT2048(Options options, InputStream in, Charset charset, PrintWriter out) {
        this(options, new DecodingReader(in, charset), new PlainMode(out, new LazySolver()));
    }

    GT2048(Options options, Reader input, FrontEnd frontEnd) {
        this.options = options;
        this.frontEnd = frontEnd;
        reader = new GT2048InputReader(input);
        board = options.firstBoard();
    }

    /** The game on the full screen; empty if there is no terminal fit for it. */
    public static Optional<GT2048> onFullScreen(Options options, Theme theme, boolean animated) {
        return FullScreen.onSystemTerminal(theme, animated).map(screen -> new GT2048(options, screen.input(), screen));
    }

    /** Plays the standard game: on the full screen in a terminal, and otherwise in plain mode. */
    public static void main(String[] args) {
        if (args.length > 0) {
            System.err.println("GT2048 takes no arguments; for options, run: arcade 2048 --help");
            System.exit(WRONG_USAGE);
        }
        onFullScreen(new Options(), Theme.DARK, true).orElseGet(GT2048::new).startGame();
    }

    /** Plays game after game, until the player quits, the input ends or the output is closed. */
    public void startGame() {
        try (frontEnd) {
            frontEnd.open();
            Session session = new Session(board, options.seedOrRandom(), frontEnd.view());
            options.game().ifPresent(session::resumeAtLogin);
            options.user().ifPresent(session::play);
            frontEnd.run(session, reader);
        }
    }
}
