package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.jspecify.annotations.Nullable;

/**
 * A room's match, won by the first to lead with the target or more. The lead is judged only at the end of a leg, when
 * everyone has ridden as often. If they need several heats for that, a shared lead is settled by a final.
 */
final class Match {
    static final int DEFAULT_TARGET = 10;

    private final Lineup lineup;
    private final Players players;

    /** The legs after which there may be a final. Those who ride later are warned of it when they get their turns. */
    private final Set<Integer> finals = new HashSet<>();

    private final List<Entrant> finalists = new ArrayList<>();

    /** Rides of a later leg that filled up a leg's last heat. They are scored only if the match goes on. */
    private final List<Ride> unscored = new ArrayList<>();

    private MatchTable table = new MatchTable();
    private int target;
    private int rounds;
    private boolean presentRoundCounts;
    private boolean isLegUnfinished;
    private @Nullable Level botLevel;
    private @Nullable Entrant champion;
    private @Nullable MatchResult lastResult;

    Match(Lineup lineup, Players players) {
        this.lineup = lineup;
        this.players = players;
    }

    /** 0 if the room plays no match. */
    int target() {
        return target;
    }

    /** Another target begins another match. */
    void setTarget(int points) {
        if (points != target) {
            target = points;
            restart();
        }
    }

    /** Begins another match, in which a round that is under way does not count. */
    void restart() {
        table = new MatchTable();
        rounds = 0;
        champion = null;
        presentRoundCounts = false;
        finals.clear();
        finalists.clear();
        unscored.clear();
    }

    /** The round after a champion's begins another match. */
    void roundStarting(NextGame game) {
        if (champion != null) {
            restart();
        }
        if (game.bots() > 0 && game.settings().level() != botLevel) {
            botLevel = game.settings().level();
            replaceBots(game.people());
        }
        if (rounds == 0) {
            lineup.startOver();
        }
        presentRoundCounts = target > 0;
    }

    /**
     * Takes the bots of an earlier level out of the table. For a player who was alone against them that is another
     * match. One among several players goes on, or a single vote could wipe out a class's points.
     */
    private void replaceBots(List<Entrant> comingPeople) {
        List<Entrant> bots = table.entrants().stream()
                .filter(entrant -> entrant.is(Entrant.Kind.BOT))
                .toList();
        bots.forEach(this::remove);
        Stream<Entrant> withPoints = table.entrants().stream().filter(entrant -> points(entrant) > 0);
        // Classic clients may well share an address or a connection, so each of their riders is someone.
        long rivals = Stream.concat(withPoints, comingPeople.stream())
                .map(entrant -> entrant.owner().hasSecret() ? entrant.owner() : entrant)
                .distinct()
                .count();
        if (!bots.isEmpty() && rivals <= 1) {
            restart();
        }
    }

    /** Scores a round, and moves the lineup on. */
    void roundEnded(List<Ride> rides, RoomSettings settings) {
        if (presentRoundCounts) {
            rounds++;
            table.roundEnded();
            if (finalists.isEmpty()) {
                scoreHeat(rides, settings);
            } else {
                settleFinal(rides.stream()
                        .filter(Ride::hasWon)
                        .map(ride -> ride.seat().entrant())
                        .toList());
            }
        }
        if (!presentRoundCounts || champion != null) {
            lineup.gameEnded(0);
            lineup.startOver();
            return;
        }
        lineup.gameEnded(settings.seatsPerTeam()).ifPresent(planned -> {
            int mostToGain = (planned - lineup.openLeg()) * (settings.seats() - 1);
            if (settings.teams() == 0 && mostToGain > 0 && best() + mostToGain >= target) {
                finals.add(planned - 1);
            }
        });
    }

    /** Teams have as many seats in every heat, so all their rides count at once. */
    private void scoreHeat(List<Ride> rides, RoomSettings settings) {
        unscored.addAll(rides);
        for (int leg = lineup.legAtStart(); leg < lineup.openLeg() && !isDecided(); leg++) {
            score(settings.teams() > 0 ? Integer.MAX_VALUE : leg);
            judge(finals.remove(leg) ? settings.seats() : 0);
        }
        isLegUnfinished = !unscored.isEmpty();
        if (!isDecided()) {
            score(Integer.MAX_VALUE);
        }
    }

    private void score(int lastLeg) {
        List<Ride> due =
                unscored.stream().filter(ride -> ride.seat().leg() <= lastLeg).toList();
        unscored.removeAll(due);
        table.add(due);
    }

    private boolean isDecided() {
        return champion != null || !finalists.isEmpty();
    }

    /** Names a champion or finalists, if the leg that has closed gives any. Someone who was kicked cannot win. */
    private void judge(int seatsInFinal) {
        int best = best();
        List<Entrant> leaders =
                contenders().filter(entrant -> table.total(entrant) == best).toList();
        if (best < target) {
            return;
        }
        if (leaders.stream()
                        .map(leader -> leader.team().isPresent() ? leader.team() : leader)
                        .distinct()
                        .count()
                == 1) {
            crown(leaders.get(0));
        } else if (leaders.size() <= seatsInFinal
                && leaders.stream().allMatch(leader -> leader.is(Entrant.Kind.REGULAR))) {
            finalists.addAll(leaders);
            dropAbsentFinalists();
        }
    }

    private Stream<Entrant> contenders() {
        return table.ranking().stream().filter(entrant -> !players.isBarred(entrant.owner()));
    }

    private int best() {
        return contenders().findFirst().map(table::total).orElse(0);
    }

    /** A finalist who has left forfeits, so that nobody waits for them. Returns whether any had. */
    boolean dropAbsentFinalists() {
        boolean anyLeft = finalists.removeIf(entrant -> !lineup.contains(entrant));
        if (anyLeft && finalists.size() < 2) {
            settleFinal(List.copyOf(finalists));
        }
        return anyLeft;
    }

    /** After a final without a winner, the match goes on for another leg. */
    private void settleFinal(List<Entrant> winners) {
        finalists.clear();
        if (winners.isEmpty()) {
            score(Integer.MAX_VALUE);
        } else {
            crown(winners.get(0));
        }
    }

    private void crown(Entrant winner) {
        champion = winner;
        finals.clear();
        lastResult = result();
    }

    /** Those who ride the next game, if it is a final. */
    List<Entrant> finalistsToCome() {
        return lineup.playing().isEmpty() ? finalists : List.of();
    }

    /** The most finals that can come before a turn of this leg, besides one that is under way. */
    int finalsBefore(int leg) {
        return (int) finals.stream().filter(after -> after < leg).count()
                + (finalistsToCome().isEmpty() ? 0 : 1);
    }

    int points(Entrant entrant) {
        return table.total(entrant);
    }

    boolean hasPoints(Player player) {
        return table.entrants().stream().anyMatch(entrant -> entrant.owner().equals(player) && points(entrant) > 0);
    }

    boolean lists(Entrant entrant) {
        return table.lists(entrant);
    }

    void remove(Entrant entrant) {
        table.entrants().remove(entrant);
        unscored.removeIf(ride -> ride.seat().entrant().equals(entrant));
    }

    Optional<Name> champion() {
        return Optional.ofNullable(champion).map(Entrant::name);
    }

    Notice.Match notice() {
        Notice.Match.Stage stage = Notice.Match.Stage.OPEN;
        if (!finalists.isEmpty()) {
            stage = Notice.Match.Stage.FINAL;
        } else if (champion == null && rounds > 0 && isLegUnfinished && best() >= target) {
            stage = Notice.Match.Stage.CLOSING;
        }
        return new Notice.Match(target, rounds, champion(), stage);
    }

    /** The table as it stands, with the champion or the champion's team first. */
    MatchResult result() {
        Entrant winner = champion;
        List<MatchScore> scores = table.ranking().stream()
                .sorted(Comparator.comparing(entrant -> winner != null
                        && !(winner.team().isPresent()
                                ? winner.team().equals(entrant.team())
                                : winner.equals(entrant))))
                .map(entrant -> table.score(entrant, presence(entrant)))
                .toList();
        return new MatchResult(target, rounds, champion(), scores);
    }

    private MatchScore.Presence presence(Entrant entrant) {
        if (entrant.is(Entrant.Kind.BOT)) {
            return MatchScore.Presence.BOT;
        }
        return lineup.contains(entrant) || lineup.isPlaying(entrant)
                ? MatchScore.Presence.HERE
                : MatchScore.Presence.AWAY;
    }

    /** The table of the last match that had a champion. */
    Optional<MatchResult> lastResult() {
        return Optional.ofNullable(lastResult);
    }
}
