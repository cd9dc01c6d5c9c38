package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.paint.Sprite;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Turn;
import org.jspecify.annotations.Nullable;

/** The board, and what each key does to the game. */
final class GamePage implements Page {
    /** Without animation to wait for, the coach plays about as fast as an eye can follow. */
    private static final long FAST_WATCH_MILLIS = 20;

    private final PageController pages;
    private final Session session;
    private final DisplayState display;
    private final BackgroundCoach coach;
    private @Nullable Runnable ifConfirmed;
    private @Nullable Hint hint;
    private boolean hintMadeItPractice;
    private boolean watching;

    GamePage(PageController pages, Session session, DisplayState display, BackgroundCoach coach) {
        this.pages = pages;
        this.session = session;
        this.display = display;
        this.coach = coach;
    }

    @Override
    public void press(Key key) {
        // Whatever the coach was about to say concerns a board that this key may change.
        coach.cancel();
        hint = null;
        Runnable confirmable = ifConfirmed;
        ifConfirmed = null;
        if (watching) {
            watching = false;
            display.say("Your turn.");
        } else if (confirmable != null) {
            display.say("");
            if (key.letter() == 'y') {
                confirmable.run();
            }
        } else if (session.phase() == Session.Phase.PLAYING) {
            key.arrowDirection().ifPresentOrElse(session::move, () -> pressInGame(key));
        } else {
            pressAfterGame(key);
        }
    }

    private void pressInGame(Key key) {
        switch (key.letter()) {
            case 'i' -> askForHint();
            case '?' -> {
                // Whoever presses this may only be looking for the keys.
                if (session.current().practice()) {
                    askForHint();
                } else {
                    confirm("A hint makes this game practice, with no score. Take it?", this::askForHint);
                }
            }
            case 'p' -> watching = session.consultCoach().isPresent();
            case 'v' -> display.say("The review comes when the game has finished.");
            default -> pressAnyTime(key);
        }
    }

    private void askForHint() {
        hintMadeItPractice = !session.current().practice();
        session.consultCoach().ifPresent(board -> coach.hint(board, answer -> hint = answer));
    }

    private void pressAfterGame(Key key) {
        if (key.letter() == 'c' && session.phase() == Session.Phase.WON) {
            session.continueAfterWin();
        } else if (key.letter() == 'r' && session.phase() == Session.Phase.BETWEEN_GAMES) {
            session.playAgain();
        } else if (key.letter() == 'v') {
            List<Turn> turns = session.turnsToReview();
            if (!turns.isEmpty()) {
                pages.show(ReviewPage.start(pages, turns, coach));
            }
        } else {
            pressAnyTime(key);
        }
    }

    private void pressAnyTime(Key key) {
        switch (key.letter()) {
            case 'u' -> session.undo();
            case 'r' -> confirm("Start a new game?", session::playAgain);
            case 'q' -> confirm("Scores are not kept. Quit?", pages::close);
            case 'n' -> pages.show(new LoginPage(pages, session));
            case 'b' -> pages.show(new ScoresPage(pages, session));
            case 't' -> {
                pages.changeSettings(pages.settings().withNextTheme());
                display.say(
                        pages.settings().isThemed()
                                ? "Theme: " + pages.settings().theme() + "."
                                : "Themes need a terminal with 256 colours.");
            }
            case 'm' -> {
                pages.changeSettings(pages.settings().withAnimationSwitched());
                display.say(pages.settings().animated() ? "Animation is on." : "Animation is off.");
            }
            default -> {}
        }
    }

    private void confirm(String question, Runnable action) {
        display.say(question + " (y/n)");
        ifConfirmed = action;
    }

    void coachFailed(String reason) {
        watching = false;
        display.say(reason);
    }

    @Override
    public boolean tick() {
        boolean animated = pages.settings().animated();
        watching &= session.phase() == Session.Phase.PLAYING;
        if (watching
                && !coach.isThinking()
                && display.millisSinceMove() >= (animated ? Animation.MILLIS : FAST_WATCH_MILLIS)) {
            coach.chooseMove(session.current().game().board(), session::moveForCoach);
        }
        return watching || (animated && display.isMoving());
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Game game = session.current().game();
        Palette palette = canvas.palette();
        boolean moving = canvas.settings().animated() && display.isMoving();
        layout.board().paint(canvas, moving ? display.tiles(game.board()) : Sprite.of(game.board()));
        if (game.isFinished() && !moving) {
            boolean won = game.status() == Game.Status.WON;
            layout.board()
                    .banner(
                            canvas,
                            won ? "You win!" : "Game over",
                            "Score " + TextFormat.number(game.score()),
                            palette.text());
        }
        GamePanel panel = new GamePanel(new Panel(canvas, layout), palette);
        panel.figures(session.current(), session.best());
        if (hint != null) {
            panel.hint(hint, hintMadeItPractice);
        } else if (watching) {
            panel.message("The coach is playing. That makes this game practice.");
        } else {
            panel.message(coach.isThinking() ? "The coach is thinking…" : display.message());
        }
        if (watching) {
            panel.keysWhileWatching();
        } else if (ifConfirmed != null) {
            panel.keysToConfirm();
        } else {
            panel.keys(session.phase(), session.hasCoach());
        }
    }
}
