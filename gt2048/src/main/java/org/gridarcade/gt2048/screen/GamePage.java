package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.paint.Sprite;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.Permission;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Turn;
import org.jspecify.annotations.Nullable;

/** The board, and what each command does while it is shown. */
final class GamePage implements Page {
    private final PageController pages;
    private final Session session;
    private final DisplayState display;
    private final BackgroundCoach coach;
    private final CoachPlayback playback;
    private @Nullable Command awaitingYes;
    private @Nullable Hint hint;
    private boolean hintMadeItPractice;

    GamePage(PageController pages, Session session, DisplayState display, BackgroundCoach coach) {
        this.pages = pages;
        this.session = session;
        this.display = display;
        this.coach = coach;
        playback = new CoachPlayback(session, display, coach);
    }

    @Override
    public void press(Key key) {
        if (playback.steer(key)) {
            return;
        }
        boolean watching = playback.isRunning();
        playback.stop();
        // A pending hint or move is dropped, since this key may change the board.
        coach.cancel();
        hint = null;
        Command asked = awaitingYes;
        awaitingYes = null;
        if (watching) {
            display.say("Your turn.");
        } else if (asked != null) {
            display.say("");
            if (key.letter() == 'y') {
                carryOut(asked);
            }
        } else {
            key.command().ifPresentOrElse(this::handle, () -> nameTheArrows(key));
        }
    }

    /** The arrows are the same on every keyboard layout. A finished game's result is left on the screen. */
    private void nameTheArrows(Key unknown) {
        if (unknown instanceof Key.Typed && session.phase() == Session.Phase.PLAYING) {
            display.say("Move with the arrow keys. ? shows the help.");
        }
    }

    private void handle(Command command) {
        Permission permission = CommandPolicy.FULL_SCREEN.permission(command, session);
        if (!permission.isOffered()) {
            refuse(command, permission);
        } else if (permission == Permission.ASK_FIRST) {
            display.say(Questions.before(command, session) + " (y/n)");
            awaitingYes = command;
        } else {
            carryOut(command);
        }
    }

    private void carryOut(Command command) {
        if (command instanceof Command.Move move) {
            session.move(move.direction());
        } else if (command instanceof Command.PlayFrom from) {
            session.playOnFrom(from.move());
        } else if (command instanceof Simple simple) {
            execute(simple);
        }
    }

    /** Most refusals are silent, so that keys pressed just after the last move leave the result on the screen. */
    private void refuse(Command command, Permission permission) {
        if (permission == Permission.NEEDS_COACH) {
            display.say(Permission.NO_COACH);
        } else if (command == Simple.REVIEW) {
            display.say("The review comes when the game has finished.");
        }
    }

    private void execute(Simple command) {
        switch (command) {
            case PLAY -> session.playAgain();
            case CHANGE_SIZE -> pages.show(new SizePage(pages, session));
            case CHANGE_PLAYER -> pages.show(new LoginPage(pages, session));
            case CONTINUE -> session.continueAfterWin();
            case UNDO -> session.undo();
            case HINT -> askForHint();
            case WATCH -> playback.run();
            case STEP -> playback.step();
            case REVIEW -> showReview();
            case CODE -> pages.showCode();
            case SCORES -> pages.show(new ScoresPage(pages, session));
            case NEXT_THEME -> nextTheme();
            case TOGGLE_ANIMATION -> toggleAnimation();
            case QUIT -> pages.close();
            case HELP -> pages.show(new HelpPage(pages));
        }
    }

    private void askForHint() {
        hintMadeItPractice = !session.current().practice();
        coach.hint(session.consultCoach(), answer -> hint = answer);
    }

    private void showReview() {
        List<Turn> turns = session.turnsToReview();
        if (!turns.isEmpty()) {
            pages.show(ReviewPage.start(pages, turns, coach));
        }
    }

    private void nextTheme() {
        DisplaySettings next = pages.settings().withNextTheme();
        pages.changeSettings(next);
        display.say(next.isThemed() ? "Theme: " + next.theme() + "." : "Themes need a terminal with 256 colours.");
    }

    private void toggleAnimation() {
        DisplaySettings next = pages.settings().withAnimationSwitched();
        pages.changeSettings(next);
        display.say(next.animated() ? "Animation is on." : "Animation is off.");
    }

    void playOnFrom(int moveNumber) {
        handle(new Command.PlayFrom(moveNumber));
    }

    void coachFailed(String reason) {
        playback.stop();
        display.say(reason);
    }

    @Override
    public boolean tick() {
        return playback.tick() || (pages.settings().animated() && display.isMoving());
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Game game = session.current().game();
        boolean moving = canvas.settings().animated() && display.isMoving() && !playback.outrunsAnimation();
        layout.board().paint(canvas, moving ? display.tiles(game.board()) : Sprite.of(game.board()));
        if (game.isFinished() && !moving) {
            drawResult(canvas, layout, game);
        }
        drawPanel(new GamePanel(new Panel(canvas, layout), canvas.palette()));
    }

    private void drawPanel(GamePanel panel) {
        panel.figures(session.current(), session.best());
        if (hint != null) {
            panel.hint(hint, hintMadeItPractice);
        } else if (playback.isRunning()) {
            panel.message("The coach is playing now. Speed: " + playback.speed() + ".");
            panel.keysWhileWatching();
        } else if (awaitingYes != null) {
            panel.message(display.message());
            panel.keysToConfirm();
        } else {
            panel.message(coach.isThinking() ? "The coach is thinking…" : display.message());
            panel.keys(session);
        }
    }

    private static void drawResult(Canvas canvas, Layout layout, Game game) {
        String score = "Score " + TextFormat.number(game.score());
        if (game.status() == Game.Status.WON) {
            layout.board()
                    .banner(
                            canvas,
                            "* * * You win! * * *",
                            score,
                            canvas.palette().accent());
        } else {
            layout.board().banner(canvas, "Game over", score, canvas.palette().text());
        }
    }
}
