package org.gridarcade.gt2048.terminal;

import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;

/** The flow from game to game. It reads and prints nothing: a front end calls it, and its {@link View} is told. */
final class Session {
    /** Where the player is, which decides the commands that make sense. */
    enum Phase {
        PLAYING,
        WON,
        BETWEEN_GAMES
    }

    /** Shows what happens. */
    interface View {
        void started(Game game, boolean practice);

        void moved(Game game);

        void blocked(Direction direction);

        void continued(Game game);

        void finished(Game game);

        void abandoned();
    }

    private final View view;
    private GT2048Board nextBoard;
    private Seed nextSeed;
    private Game game;
    private boolean practice;
    private Phase phase = Phase.BETWEEN_GAMES;

    /** The first game starts from {@code board}, and later ones from two random tiles on a board of its size. */
    Session(GT2048Board board, Seed seed, View view) {
        this.view = view;
        nextBoard = board;
        nextSeed = seed;
        game = Game.start(board, seed);
    }

    Phase phase() {
        return phase;
    }

    void play() {
        practice = !nextBoard.isEmpty() || nextBoard.size() != GT2048Board.STANDARD_SIZE;
        game = Game.start(nextBoard, nextSeed);
        nextBoard = new GT2048Board(nextBoard.size());
        nextSeed = nextSeed.next();
        view.started(game, practice);
        settle();
    }

    void move(Direction direction) {
        if (!game.board().canMove(direction)) {
            view.blocked(direction);
            return;
        }
        game = game.move(direction);
        view.moved(game);
        settle();
    }

    void continueAfterWin() {
        game = game.continued();
        view.continued(game);
        settle();
    }

    void abandon() {
        phase = Phase.BETWEEN_GAMES;
        view.abandoned();
    }

    private void settle() {
        phase = switch (game.status()) {
            case PLAYING -> Phase.PLAYING;
            case WON -> Phase.WON;
            case OVER -> Phase.BETWEEN_GAMES;
        };
        if (game.isFinished()) {
            view.finished(game);
        }
    }
}
