package org.gridarcade.gt2048.screen;

import java.util.List;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.paint.Animation;
import org.gridarcade.gt2048.paint.Sprite;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.PlayerGame;
import org.gridarcade.gt2048.session.SessionView;
import org.gridarcade.gt2048.session.Turn;
import org.jspecify.annotations.Nullable;

/** The full screen's view of the session: the move being animated, and the latest message for the player. */
final class DisplayState implements SessionView {
    private final LongSupplier millisClock;
    private @Nullable Animation animation;
    private long movedAt;
    private String message = "";

    DisplayState(LongSupplier millisClock) {
        this.millisClock = millisClock;
        movedAt = millisClock.getAsLong();
    }

    long millisSinceMove() {
        return millisClock.getAsLong() - movedAt;
    }

    boolean isMoving() {
        return animation != null && millisSinceMove() < Animation.MILLIS;
    }

    List<Sprite> tiles(GT2048Board board) {
        return animation == null ? Sprite.of(board) : animation.at(millisSinceMove());
    }

    String message() {
        return message;
    }

    @Override
    public void say(String sentence) {
        message = sentence;
    }

    @Override
    public void started(PlayerGame current) {
        animation = null;
        say(
                current.practice()
                        ? "This is a practice game: it leaves the scores alone."
                        : "Merge equal tiles until you make 2048. Move with the arrows, WASD or hjkl.");
    }

    @Override
    public void moved(Turn turn, Game game) {
        GT2048Board before = turn.before().board();
        animation = new Animation(before, before.slide(turn.direction()), game.board());
        movedAt = millisClock.getAsLong();
        say("");
    }

    @Override
    public void undone(Game game) {
        animation = null;
        say("Move undone.");
    }

    @Override
    public void continued(Game game) {
        say("The game goes on until no move is left.");
    }

    @Override
    public void finished(PlayerGame current) {
        say(current.practice() ? "This was practice, so the score is not recorded." : "");
    }

    @Override
    public void scored(Username user, long best, boolean newBest) {
        say(
                newBest
                        ? "A new best: " + TextFormat.number(best) + "!"
                        : "Your best is still " + TextFormat.number(best) + ".");
    }
}
