package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.paint.Sprite;
import org.gridarcade.gt2048.paint.Text;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Turn;
import org.jspecify.annotations.Nullable;

/** The board, and what each key does to the game. */
final class GamePage implements Page {
    /** Without animation to wait for, the coach plays about as fast as an eye can follow. */
    private static final long FAST_WATCH_MILLIS = 20;

    private final Stage stage;
    private final Session session;
    private final Scene scene;
    private final BackgroundCoach coach;
    private @Nullable Runnable ifConfirmed;
    private @Nullable Hint hint;
    private boolean hintMadeItPractice;
    private boolean watching;

    GamePage(Stage stage, Session session, Scene scene, BackgroundCoach coach) {
        this.stage = stage;
        this.session = session;
        this.scene = scene;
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
            scene.say("Your turn.");
        } else if (confirmable != null) {
            scene.say("");
            if (key.letter() == 'y') {
                confirmable.run();
            }
        } else if (session.phase() == Session.Phase.PLAYING) {
            key.heading().ifPresentOrElse(session::move, () -> pressInGame(key));
        } else {
            pressAfterGame(key);
        }
    }

    private void pressInGame(Key key) {
        switch (key.letter()) {
            case 'i' -> askForHint();
            case '?' -> {
                // Whoever presses this may only be looking for the keys.
                if (session.attempt().practice()) {
                    askForHint();
                } else {
                    confirm("A hint makes this game practice, with no score. Take it?", this::askForHint);
                }
            }
            case 'p' -> watching = session.consultCoach().isPresent();
            case 'v' -> scene.say("The review comes when the game has finished.");
            default -> pressAnyTime(key);
        }
    }

    private void askForHint() {
        hintMadeItPractice = !session.attempt().practice();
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
                stage.show(ReviewPage.start(stage, turns, coach));
            }
        } else {
            pressAnyTime(key);
        }
    }

    private void pressAnyTime(Key key) {
        switch (key.letter()) {
            case 'u' -> session.undo();
            case 'r' -> confirm("Start a new game?", session::playAgain);
            case 'q' -> confirm("Scores are not kept. Quit?", stage::close);
            case 'n' -> stage.show(new LoginPage(stage, session));
            case 'b' -> stage.show(new ScoresPage(stage, session));
            case 't' -> {
                stage.restyle(stage.look().withNextTheme());
                scene.say(
                        stage.look().isThemed()
                                ? "Theme: " + stage.look().theme() + "."
                                : "Themes need a terminal with 256 colours.");
            }
            case 'm' -> {
                stage.restyle(stage.look().withAnimationSwitched());
                scene.say(stage.look().animated() ? "Animation is on." : "Animation is off.");
            }
            default -> {}
        }
    }

    private void confirm(String question, Runnable action) {
        scene.say(question + " (y/n)");
        ifConfirmed = action;
    }

    void coachFailed(String reason) {
        watching = false;
        scene.say(reason);
    }

    @Override
    public boolean tick() {
        boolean animated = stage.look().animated();
        watching &= session.phase() == Session.Phase.PLAYING;
        if (watching
                && !coach.isThinking()
                && scene.millisSinceMove() >= (animated ? Animation.MILLIS : FAST_WATCH_MILLIS)) {
            coach.chooseMove(session.attempt().game().board(), session::moveForCoach);
        }
        return watching || (animated && scene.isMoving());
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Game game = session.attempt().game();
        Palette palette = canvas.palette();
        boolean moving = canvas.look().animated() && scene.isMoving();
        layout.board().paint(canvas, moving ? scene.tiles(game.board()) : Sprite.of(game.board()));
        if (game.isFinished() && !moving) {
            boolean won = game.status() == Game.Status.WON;
            layout.board()
                    .ribbon(
                            canvas,
                            won ? "You win!" : "Game over",
                            "Score " + Text.number(game.score()),
                            palette.text());
        }
        GamePanel panel = new GamePanel(new Panel(canvas, layout), palette);
        panel.figures(session.attempt(), session.best());
        if (hint != null) {
            panel.hint(hint, hintMadeItPractice);
        } else if (watching) {
            panel.message("The coach is playing. That makes this game practice.");
        } else {
            panel.message(coach.isThinking() ? "The coach is thinking…" : scene.message());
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
