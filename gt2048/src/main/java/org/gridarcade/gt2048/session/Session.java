package org.gridarcade.gt2048.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.ScoreTable;
import org.gridarcade.gt2048.scores.Username;
import org.jspecify.annotations.Nullable;

/**
 * The flow from login through game after game, and which of them count for the scores. It reads and prints nothing: a
 * front end calls what the {@link CommandPolicy} allows, and its {@link SessionView} is told what happens.
 */
public final class Session {
    /** Where the player is in the flow. */
    public enum Phase {
        LOGIN,
        PLAYING,
        WON,
        BETWEEN_GAMES
    }

    private final ScoreTable scores = new ScoreTable();
    private final List<Turn> turns = new ArrayList<>();
    private final SessionView view;
    private final Dealer dealer;
    private Deal deal;
    private @Nullable EndedGame ended;

    /** The game that is being practised from. Its moves stay on offer until the next review or new game. */
    private @Nullable EndedGame practised;

    private @Nullable PlayerGame current;
    private @Nullable GameRecord toResume;
    private boolean moved;
    private Phase phase = Phase.LOGIN;

    /** The first game starts from {@code board}, and later ones from two random tiles on a board of its size. */
    public Session(GT2048Board board, Seed seed, SessionView view) {
        this.view = view;
        deal = new Deal(board, seed);
        dealer = new Dealer(deal);
    }

    public Phase phase() {
        return phase;
    }

    public int boardSize() {
        return deal.board().size();
    }

    /** The game being played, or else the last one. There is none before the first login. */
    public PlayerGame current() {
        return Objects.requireNonNull(current, "nobody has logged in");
    }

    /** The board in play or, before the first login, the one that the first game starts from. */
    public GT2048Board board() {
        return current == null ? deal.board() : current.game().board();
    }

    public List<ScoreTable.Entry> ranking() {
        return scores.ranking();
    }

    public long best() {
        return scores.bestOf(current().user());
    }

    /** Has the first login go on from this game, which began with the session's board and seed. */
    public void resumeAtLogin(GameRecord game) {
        toResume = game;
    }

    /** The current game as it stands, for its code. */
    public GameRecord record() {
        List<Direction> moves = turns.stream().map(Turn::direction).toList();
        return new GameRecord(deal.board(), deal.seed(), moves, current().game().status() == Game.Status.WON);
    }

    /** Whether leaving now would lose a game that has moves and can go on. */
    public boolean hasGameInProgress() {
        return (phase == Phase.PLAYING || phase == Phase.WON) && !turns.isEmpty();
    }

    public void play(Username user) {
        if (phase == Phase.LOGIN && toResume != null) {
            resume(user, toResume);
        } else {
            start(user, dealer.deal());
        }
    }

    /** Starts a game on the current game's tiles. It is practice for a user who has played them already. */
    public void race(Username user) {
        PlayerGame rival = current();
        start(user, deal);
        if (!current().practice()) {
            String score = rival.game().isFinished() && !rival.practice()
                    ? ", who scored " + rival.game().score()
                    : "";
            view.say("The same tiles as " + rival.user() + score + ".");
        } else if (deal.isStandard()) {
            view.say("You have played these tiles before, so this is practice.");
        }
    }

    /** Starts a game on a board of this size, which later games keep. */
    public void changeSize(int size) {
        dealer.changeSize(size);
        playAgain();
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

    /** The player's own moves in the last game that ended. If there are none, the player is told so. */
    public List<Turn> turnsToReview() {
        practised = null;
        List<Turn> own = ended().ownTurns();
        if (own.isEmpty()) {
            view.say("You made no move to review.");
        }
        return own;
    }

    /** Starts practice from the board on which this move, counted from 1, was made in the last game that ended. */
    public void playOnFrom(int moveNumber) {
        EndedGame source = Objects.requireNonNullElseGet(practised, this::ended);
        List<Turn> played = source.turns();
        if (moveNumber < 1 || moveNumber > played.size()) {
            view.say("The last game has no move " + moveNumber + ": it had " + played.size() + ".");
            return;
        }
        PlayerGame practice =
                new PlayerGame(current().user(), played.get(moveNumber - 1).before(), true);
        practised = source;
        begin(practice, source.deal(), played.subList(0, moveNumber - 1));
    }

    public void continueAfterWin() {
        Game next = current().game().continued();
        if (!next.isFinished()) {
            view.continued(next);
        }
        advanceTo(current().with(next));
    }

    /** A game that is left before any move does not take the place of the one on offer for review. */
    public void abandon() {
        phase = Phase.BETWEEN_GAMES;
        if (moved || ended == null) {
            ended = new EndedGame(deal, turns);
        }
        view.say("Game abandoned.");
    }

    /** The board size of the last game that ended; empty until one has. */
    OptionalInt endedGameSize() {
        return ended == null
                ? OptionalInt.empty()
                : OptionalInt.of(ended.deal().board().size());
    }

    private EndedGame ended() {
        return Objects.requireNonNull(ended, "no game has ended");
    }

    private void start(Username user, Deal dealt) {
        practised = null;
        boolean practice = !dealer.counts(user, dealt);
        if (!practice) {
            scores.enrol(user);
        }
        begin(new PlayerGame(user, Game.start(dealt.board(), dealt.seed()), practice), dealt, List.of());
    }

    /** Leaves the session as if the game had been played here, with its win on offer for review. */
    private void resume(Username user, GameRecord record) {
        Deal dealt = dealer.deal();
        dealer.notePlayed(user, dealt);
        List<Game> games = record.replay();
        List<Turn> played = new ArrayList<>();
        for (Direction move : record.moves()) {
            Game before = games.get(played.size());
            played.add(new Turn(before, move, false));
            if (before.move(move).status() == Game.Status.WON) {
                ended = new EndedGame(dealt, played);
            }
        }
        begin(new PlayerGame(user, games.get(played.size()), true), dealt, played);
        moved = true;
    }

    private void begin(PlayerGame fresh, Deal dealt, List<Turn> earlierTurns) {
        deal = dealt;
        moved = false;
        turns.clear();
        turns.addAll(earlierTurns);
        view.started(fresh);
        advanceTo(fresh);
    }

    private void take(Turn turn) {
        if (!turn.before().board().canMove(turn.direction())) {
            view.say("Nothing can move " + turn.direction().word() + ".");
            return;
        }
        Game next = turn.before().move(turn.direction());
        turns.add(turn);
        moved = true;
        dealer.notePlayed(current().user(), deal);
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
        ended = new EndedGame(deal, turns);
        view.finished(finished);
        if (!finished.practice()) {
            boolean newBest = scores.submit(finished.user(), finished.game().score());
            view.scored(finished.user(), best(), newBest);
        }
    }
}
