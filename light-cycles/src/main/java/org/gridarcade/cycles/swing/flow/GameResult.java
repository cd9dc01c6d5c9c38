package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.swing.arena.DerezText;
import org.gridarcade.cycles.swing.arena.Team;

/**
 * How a game ended, and what that did to the match.
 *
 * @param hero the champion, or else the winner
 * @param rows by points in a match, and otherwise by who lasted longest
 */
public record GameResult(String headline, String detail, Optional<Name> hero, List<Row> rows, MatchTable match) {
    private static final int LEADERS_SHOWN = 3;

    /** A rider, and what became of them in this game. */
    public record Row(Name name, boolean own, boolean away, String fate) {}

    /** The result of a session's last game, if that is over. */
    public static Optional<GameResult> of(ServerSession session) {
        return session.room().game().flatMap(game -> game.outcome().map(outcome -> of(session, game, outcome)));
    }

    private static GameResult of(ServerSession session, GameView game, Outcome outcome) {
        MatchTable match = MatchTable.of(session.room());
        Optional<Name> champion = match.champion();

        List<Row> rows = order(game, match, session.names())
                .map(name -> new Row(
                        name,
                        session.client().steers(name)
                                || session.room().placeOf(name).isPresent(),
                        match.isAway(name),
                        fate(game, outcome, name)))
                .toList();
        String headline = match.crowning().orElseGet(() -> winner(session, game, outcome));
        String detail = champion.isPresent() && !timeRanOut(game)
                ? "with " + Phrases.count(match.scoreOf(champion.get()).total(), "point")
                : reason(game, outcome);
        return new GameResult(headline, detail, champion.or(outcome::winner), rows, match);
    }

    private static String winner(ServerSession session, GameView game, Outcome outcome) {
        Predicate<Name> isYou =
                name -> session.client().steers(name) && session.names().size() == 1;
        return Team.winnerOf(game)
                .map(team -> session.names().stream()
                                .filter(isYou)
                                .anyMatch(name -> Team.of(game, name).equals(Optional.of(team)))
                        ? "Your team wins!"
                        : team.label() + " win")
                .or(() -> outcome.winner().map(name -> isYou.test(name) ? "You win!" : name + " wins"))
                .orElse("A draw");
    }

    /** Who won a game that was played out unseen, to be read while the next one counts down. */
    static String recap(GameView game) {
        return Team.winnerOf(game)
                .map(Team::label)
                .or(() -> game.outcome().flatMap(Outcome::winner).map(Name::toString))
                .map(winner -> winner + " won the last game" + (wasCutShort(game) ? ", which was cut short." : "."))
                .orElse("The last game was a draw.");
    }

    private static boolean wasCutShort(GameView game) {
        List<Derez> derezzes = game.derezzes();
        return !derezzes.isEmpty() && derezzes.get(derezzes.size() - 1).cause() == Derez.Cause.RETIRED;
    }

    static boolean timeRanOut(GameView game) {
        int limit = game.timing().frameLimit();
        return limit > 0 && game.frame() + 1 >= limit && game.riding().size() > 1;
    }

    private static String reason(GameView game, Outcome outcome) {
        boolean won = outcome.winner().isPresent();
        if (timeRanOut(game)) {
            return won ? "Time ran out: the longest wall won" : "Time ran out: the longest walls are equal";
        }
        if (wasCutShort(game)) {
            return "The game was cut short";
        } else if (!won) {
            return "Nobody was left riding";
        }
        return game.teams().isNone()
                ? "with a wall of " + Phrases.count(outcome.score(), "pixel")
                : "The last team riding";
    }

    /** The game's riders, with those who sat it out but lead the match or are at this keyboard. */
    private static Stream<Name> order(GameView game, MatchTable match, List<Name> local) {
        List<Integer> fallen = new ArrayList<>();
        game.derezzes().forEach(derez -> fallen.add(0, derez.rider()));
        Stream<Integer> survivors = game.riding().stream()
                .map(CycleState::rider)
                .sorted(Comparator.comparingInt(rider -> -game.walls().length(rider)));
        Stream<Name> finishers = Stream.concat(survivors, fallen.stream())
                .map(rider -> game.riders().get(rider).name());
        List<Name> ranked = match.scores().stream().map(MatchScore::name).toList();
        Stream<Name> shown = ranked.stream()
                .filter(name -> (game.teams().isNone() && ranked.indexOf(name) < LEADERS_SHOWN)
                        || local.contains(name)
                        || game.numberOf(name).isPresent());
        return Stream.concat(shown, finishers).distinct();
    }

    private static String fate(GameView game, Outcome outcome, Name name) {
        OptionalInt number = game.numberOf(name);
        if (number.isEmpty()) {
            return "sat this one out";
        }
        int rider = number.getAsInt();
        String survived = game.riding().size() > 1 || !outcome.winner().equals(Optional.of(name))
                ? "still riding, with " + Phrases.pixels(game.walls().length(rider))
                : "last one riding";
        return DerezText.ofRider(game, rider).orElse(survived);
    }
}
