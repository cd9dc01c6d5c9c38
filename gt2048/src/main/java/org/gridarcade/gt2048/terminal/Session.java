package org.gridarcade.gt2048.terminal;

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
 * front end calls the methods that suit the {@link Phase}, and its {@link View} is told what happens.
 */
final class Session {
    /** Where the player is, which decides the commands that make sense. */
    enum Phase {
        LOGIN,
        PLAYING,
        WON,
        BETWEEN_GAMES
    }

    /** A game and whose it is. A practice game leaves the scores alone. */
    record Attempt(Username user, Game game, boolean practice) {
        Attempt with(Game next) {
            return new Attempt(user, next, practice);
        }
    }

    /** Shows what happens. */
    interface View {
        void started(Attempt attempt);

        void moved(Game game);

        void blocked(Direction direction);

        void continued(Game game);

        void finished(Attempt attempt);

        /** Follows {@link #finished}, unless the game was practice. */
        void scored(Username user, long best, boolean newBest);

        void abandoned();
    }

    private final ScoreTable scores = new ScoreTable();
    private final View view;
    private GT2048Board nextBoard;
    private Seed nextSeed;
    private @Nullable Attempt attempt;
    private Phase phase = Phase.LOGIN;

    /** The first game starts from {@code board}, and later ones from two random tiles on a board of its size. */
    Session(GT2048Board board, Seed seed, View view) {
        this.view = view;
        nextBoard = board;
        nextSeed = seed;
    }

    Phase phase() {
        return phase;
    }

    List<ScoreTable.Entry> ranking() {
        return scores.ranking();
    }

    void play(Username user) {
        boolean practice = !nextBoard.isEmpty() || nextBoard.size() != GT2048Board.STANDARD_SIZE;
        if (!practice) {
            scores.enrol(user);
        }
        Attempt fresh = new Attempt(user, Game.start(nextBoard, nextSeed), practice);
        nextBoard = new GT2048Board(nextBoard.size());
        nextSeed = nextSeed.next();
        view.started(fresh);
        advanceTo(fresh);
    }

    void playAgain() {
        play(attempt().user());
    }

    void move(Direction direction) {
        Game game = attempt().game();
        if (!game.board().canMove(direction)) {
            view.blocked(direction);
            return;
        }
        Game next = game.move(direction);
        view.moved(next);
        advanceTo(attempt().with(next));
    }

    void continueAfterWin() {
        Game next = attempt().game().continued();
        view.continued(next);
        advanceTo(attempt().with(next));
    }

    void abandon() {
        phase = Phase.BETWEEN_GAMES;
        view.abandoned();
    }

    private Attempt attempt() {
        return Objects.requireNonNull(attempt, "nobody has logged in");
    }

    private void advanceTo(Attempt next) {
        attempt = next;
        phase = switch (next.game().status()) {
            case PLAYING -> Phase.PLAYING;
            case WON -> Phase.WON;
            case OVER -> Phase.BETWEEN_GAMES;
        };
        if (next.game().isFinished()) {
            finish(next);
        }
    }

    private void finish(Attempt finished) {
        view.finished(finished);
        if (!finished.practice()) {
            boolean newBest = scores.submit(finished.user(), finished.game().score());
            view.scored(finished.user(), scores.bestOf(finished.user()), newBest);
        }
    }
}
