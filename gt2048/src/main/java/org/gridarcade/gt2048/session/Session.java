package org.gridarcade.gt2048.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.ScoreTable;
import org.gridarcade.gt2048.scores.Username;
import org.jspecify.annotations.Nullable;

/**
 * The flow from login through game after game, and which of them count for the scores. It reads and prints nothing: a
 * front end calls what the {@link CommandPolicy} allows, and its {@link View} is told what happens.
 */
public final class Session {
    /** Where the player is in the flow. */
    public enum Phase {
        LOGIN,
        PLAYING,
        WON,
        BETWEEN_GAMES
    }

    /** Shows what happens. */
    public interface View {
        void started(PlayerGame current);

        void moved(Turn turn, Game game);

        void undone(Game game);

        void continued(Game game);

        void finished(PlayerGame current);

        /** Follows {@link #finished}, unless the game was practice. */
        void scored(Username user, long best, boolean newBest);

        /** A sentence for the player that comes with no change to the board. */
        void say(String sentence);
    }

    private final ScoreTable scores = new ScoreTable();
    private final List<Turn> turns = new ArrayList<>();
    private final View view;
    private GT2048Board nextBoard;
    private Seed nextSeed;
    private @Nullable PlayerGame current;
    private Phase phase = Phase.LOGIN;

    /** The first game starts from {@code board}, and later ones from two random tiles on a board of its size. */
    public Session(GT2048Board board, Seed seed, View view) {
        this.view = view;
        nextBoard = board;
        nextSeed = seed;
    }

    public Phase phase() {
        return phase;
    }

    public int boardSize() {
        return nextBoard.size();
    }

    /** The game being played, or else the last one. There is none before the first login. */
    public PlayerGame current() {
        return Objects.requireNonNull(current, "nobody has logged in");
    }

    public List<ScoreTable.Entry> ranking() {
        return scores.ranking();
    }

    public long best() {
        return scores.bestOf(current().user());
    }

    public void play(Username user) {
        boolean practice = !nextBoard.isEmpty() || boardSize() != GT2048Board.STANDARD_SIZE;
        if (!practice) {
            scores.enrol(user);
        }
        PlayerGame fresh = new PlayerGame(user, Game.start(nextBoard, nextSeed), practice);
        nextBoard = new GT2048Board(boardSize());
        nextSeed = nextSeed.next();
        turns.clear();
        view.started(fresh);
        advanceTo(fresh);
    }

    public void playAgain() {
        play(current().user());
    }

    public void move(Direction direction) {
        take(new Turn(current().game(), direction, false));
    }

    /** Plays the coach's answer to {@link #consultCoach}. A review leaves such moves out. */
    public void moveForCoach(Direction direction) {
        take(new Turn(current().game(), direction, true));
    }

    /** Takes back the last move that changed the board, even one that finished the game. */
    public void undo() {
        boolean abandoned = phase == Phase.BETWEEN_GAMES && !current().game().isFinished();
        if (turns.isEmpty() || abandoned) {
            view.say("There is no move to undo.");
            return;
        }
        Game before = turns.remove(turns.size() - 1).before();
        view.undone(before);
        makePractice();
        advanceTo(current().with(before));
    }

    /** The board to ask the coach about. Asking makes the game practice. */
    public GT2048Board consultCoach() {
        makePractice();
        return current().game().board();
    }

    /** The player's own moves in the game just ended. If there are none, the player is told so. */
    public List<Turn> turnsToReview() {
        List<Turn> own = turns.stream().filter(turn -> !turn.byCoach()).toList();
        if (own.isEmpty()) {
            view.say("You made no move to review.");
        }
        return own;
    }

    public void continueAfterWin() {
        Game next = current().game().continued();
        if (!next.isFinished()) {
            view.continued(next);
        }
        advanceTo(current().with(next));
    }

    public void abandon() {
        phase = Phase.BETWEEN_GAMES;
        view.say("Game abandoned.");
    }

    private void take(Turn turn) {
        if (!turn.before().board().canMove(turn.direction())) {
            view.say("Nothing can move " + turn.direction().word() + ".");
            return;
        }
        Game next = turn.before().move(turn.direction());
        turns.add(turn);
        view.moved(turn, next);
        advanceTo(current().with(next));
    }

    private void makePractice() {
        if (!current().practice()) {
            current = new PlayerGame(current().user(), current().game(), true);
            view.say("This game is now practice: it leaves the scores alone.");
        }
    }

    private void advanceTo(PlayerGame next) {
        current = next;
        phase = switch (next.game().status()) {
            case PLAYING -> Phase.PLAYING;
            case WON -> Phase.WON;
            case OVER -> Phase.BETWEEN_GAMES;
        };
        if (next.game().isFinished()) {
            finish(next);
        }
    }

    private void finish(PlayerGame finished) {
        view.finished(finished);
        if (!finished.practice()) {
            boolean newBest = scores.submit(finished.user(), finished.game().score());
            view.scored(finished.user(), best(), newBest);
        }
    }
}
