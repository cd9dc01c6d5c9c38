package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.session.CodeLines;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.FrontEnd;
import org.gridarcade.gt2048.session.Permission;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.gridarcade.gt2048.session.SessionView;
import org.jspecify.annotations.Nullable;

/** The front end that reads a command a line and answers in whole lines. */
final class PlainMode implements FrontEnd {
    private final PlainView view;
    private final Adviser adviser;
    private final PlainCoach coach;
    private @Nullable GameRecord lastCoded;

    PlainMode(PrintWriter out, Adviser adviser) {
        this.adviser = adviser;
        view = new PlainView(out);
        coach = new PlainCoach(adviser, out);
    }

    @Override
    public SessionView view() {
        return view;
    }

    @Override
    public void open() {
        view.welcome();
    }

    @Override
    public void run(Session session, GT2048InputReader reader) {
        LastWords onSignal = new LastWords(() -> offerCodeOnSignal(session));
        try {
            obey(session, reader);
        } finally {
            onSignal.withdraw();
        }
    }

    private void obey(Session session, GT2048InputReader reader) {
        view.prompt(session);
        while (view.flush()) {
            adviser.prepareFor(session.board());
            Phase phase = session.phase();
            Optional<Command> command = phase == Phase.LOGIN ? reader.readLogin() : reader.readCommand();
            // In a game, quit only abandons that game.
            if (command.isEmpty() || (command.get() == Simple.QUIT && phase != Phase.PLAYING)) {
                offerCode(session);
                return;
            }
            if (command.get() == Simple.REVIEW) {
                // A review changes no game, and may take longer than Ctrl-C should wait.
                handle(command.get(), session);
            } else {
                synchronized (this) {
                    handle(command.get(), session);
                }
            }
            // The prompt is left out between one move and the next, where it would only push the board away.
            if (!(command.get() instanceof Command.Move) || session.phase() != Phase.PLAYING) {
                view.prompt(session);
            }
        }
    }

    @Override
    public void close() {
        view.flush();
    }

    private void handle(Command command, Session session) {
        Permission permission = CommandPolicy.PLAIN.permission(command, session);
        if (permission != Permission.ALLOWED) {
            view.refuse(permission);
        } else if (command instanceof Command.Move move) {
            session.move(move.direction());
        } else if (command instanceof Command.PlayAs playAs) {
            view.warnIfGarbled(playAs.user());
            session.play(playAs.user());
        } else if (command instanceof Command.Race race) {
            view.warnIfGarbled(race.user());
            session.race(race.user());
        } else if (command instanceof Command.Resize resize) {
            session.changeSize(resize.size());
        } else if (command instanceof Command.PlayFrom from) {
            session.playOnFrom(from.move());
        } else if (command instanceof Command.Invalid invalid) {
            view.say(invalid.reason());
        } else {
            try {
                execute((Simple) command, session);
            } catch (UncheckedIOException noSolver) {
                view.say("Sorry, " + noSolver.getMessage() + ".");
            }
        }
    }

    private void abandon(Session session) {
        boolean worthKeeping = session.hasGameInProgress();
        session.abandon();
        if (worthKeeping) {
            showCode(session);
        }
    }

    /** On leaving the program, unless the player has just asked for the same code. */
    private synchronized void offerCode(Session session) {
        if (session.hasGameInProgress() && !session.record().equals(lastCoded)) {
            showCode(session);
        }
    }

    /** Runs on a thread of its own, between two commands. The line break ends the terminal's echo of Ctrl-C. */
    private synchronized void offerCodeOnSignal(Session session) {
        view.say("");
        offerCode(session);
        view.flush();
    }

    private void showCode(Session session) {
        lastCoded = session.record();
        CodeLines.of(lastCoded).forEach(view::say);
    }

    private void execute(Simple command, Session session) {
        switch (command) {
            case PLAY -> session.playAgain();
            case CONTINUE -> session.continueAfterWin();
            case UNDO -> session.undo();
            case HINT -> coach.hint(session.consultCoach());
            case REVIEW -> coach.review(session.turnsToReview());
            case SCORES -> view.scores(session.ranking());
            case HELP -> view.help();
            case CODE -> showCode(session);
            case QUIT -> abandon(session);
            case CHANGE_PLAYER, CHANGE_SIZE, WATCH, STEP, NEXT_THEME, TOGGLE_ANIMATION ->
                throw new IllegalArgumentException("plain mode has no word for " + command);
        }
    }
}
