package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.FrontEnd;
import org.gridarcade.gt2048.session.Permission;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.gridarcade.gt2048.session.SessionView;

/** The front end that reads a command a line and answers in whole lines. */
final class PlainMode implements FrontEnd {
    private final PlainView view;
    private final PlainCoach coach;

    PlainMode(PrintWriter out, Adviser adviser) {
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
        view.prompt(session);
        while (view.flush()) {
            Phase phase = session.phase();
            Optional<Command> command = phase == Phase.LOGIN ? reader.readLogin() : reader.readCommand();
            // In a game, quit only abandons that game.
            if (command.isEmpty() || (command.get() == Simple.QUIT && phase != Phase.PLAYING)) {
                return;
            }
            handle(command.get(), reader.argument(), session);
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

    private void handle(Command command, String argument, Session session) {
        Permission permission = CommandPolicy.PLAIN.permission(command, session);
        if (permission != Permission.ALLOWED) {
            view.refuse(permission);
        } else if (command instanceof Command.Move move) {
            session.move(move.direction());
        } else if (command instanceof Command.PlayAs playAs) {
            view.warnIfGarbled(playAs.user());
            session.play(playAs.user());
        } else if (command instanceof Command.Invalid invalid) {
            view.say(invalid.reason());
        } else {
            try {
                execute((Simple) command, argument, session);
            } catch (UncheckedIOException noSolver) {
                view.say("Sorry, " + noSolver.getMessage() + ".");
            }
        }
    }

    private void execute(Simple command, String argument, Session session) {
        switch (command) {
            case PLAY -> session.playAgain();
            case RACE -> race(argument, session);
            case CHANGE_SIZE -> changeSize(argument, session);
            case PLAY_ON -> playOn(argument, session);
            case CONTINUE -> session.continueAfterWin();
            case UNDO -> session.undo();
            case HINT -> coach.hint(session.consultCoach());
            case REVIEW -> coach.review(session.turnsToReview());
            case SCORES -> view.scores(session.ranking());
            case HELP -> view.help();
            case QUIT -> session.abandon();
            case CHANGE_PLAYER, OFFER_HINT, WATCH, STEP, NEXT_THEME, TOGGLE_ANIMATION ->
                throw new IllegalArgumentException("plain mode has no word for " + command);
        }
    }

    private void race(String name, Session session) {
        Username user;
        try {
            user = new Username(name);
        } catch (IllegalArgumentException refused) {
            view.say("Type race and the next player's name: " + refused.getMessage() + ".");
            return;
        }
        view.warnIfGarbled(user);
        session.race(user);
    }

    private void changeSize(String size, Session session) {
        number(size)
                .filter(cells -> cells >= GT2048Board.MIN_SIZE && cells <= GT2048Board.MAX_SIZE)
                .ifPresentOrElse(
                        session::changeSize, () -> view.say("Type size and a number from 3 to 8, as in: size 5."));
    }

    private void playOn(String move, Session session) {
        number(move)
                .ifPresentOrElse(session::playOnFrom, () -> view.say("Type from and a move's number, as in: from 12."));
    }

    private static Optional<Integer> number(String text) {
        return text.matches("\\d{1,9}") ? Optional.of(Integer.parseInt(text)) : Optional.empty();
    }
}
