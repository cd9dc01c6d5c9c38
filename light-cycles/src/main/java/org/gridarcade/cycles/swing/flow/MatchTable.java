package org.gridarcade.cycles.swing.flow;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.arena.Team;

/**
 * A room's match as it stands.
 *
 * @param target 0 for no match
 * @param scores best first
 */
public record MatchTable(
        int target, int rounds, Optional<Name> champion, List<MatchScore> scores, Notice.Match.Stage stage) {
    public static final MatchTable NONE = new MatchTable(0, 0, Optional.empty(), List.of(), Notice.Match.Stage.OPEN);

    public static MatchTable of(RoomView room) {
        Notice.Match match = room.match();
        return match.target() == 0
                ? NONE
                : new MatchTable(match.target(), match.rounds(), match.champion(), room.scores(), match.stage());
    }

    public boolean isMatch() {
        return target > 0;
    }

    public MatchScore scoreOf(Name name) {
        return scores.stream()
                .filter(score -> score.name().equals(name))
                .findFirst()
                .orElse(new MatchScore(name, 0, 0, MatchScore.Presence.HERE, 0, 0, OptionalInt.empty()));
    }

    /** The points that a rider of a game shows. One who has yet to ride has no row, but their team may have. */
    public int totalOf(GameView game, int rider) {
        Optional<Team> team = Team.of(game, rider);
        return scores.stream()
                .filter(score -> team.isPresent() && Team.of(score.team()).equals(team))
                .findFirst()
                .orElseGet(() -> scoreOf(game.riders().get(rider).name()))
                .total();
    }

    /** Whether someone with points is not in the lineup now. */
    public boolean isAway(Name name) {
        return scoreOf(name).presence() == MatchScore.Presence.AWAY;
    }

    /** Whose points a row shows: its team's, or else its rider's. */
    public static String sideOf(MatchScore score) {
        return Team.of(score.team()).map(Team::label).orElse(score.name().toString());
    }

    /** The first row of each team, or without teams every row. */
    public List<MatchScore> sides() {
        Set<String> seen = new HashSet<>();
        return scores.stream().filter(score -> seen.add(sideOf(score))).toList();
    }

    /** "Champion: Ada", or the same of a team. */
    public Optional<String> crowning() {
        return champion.map(name -> "Champion: " + sideOf(scoreOf(name)));
    }

    /** How far there is to go. */
    public String outlook() {
        if (champion.isPresent()) {
            return "Won in " + Phrases.count(rounds, "round");
        }
        if (stage != Notice.Match.Stage.OPEN) {
            return stage == Notice.Match.Stage.FINAL
                    ? "A final settles the shared lead"
                    : "Closing: the last rides are due";
        }
        int best = scores.isEmpty() ? 0 : scores.get(0).total();
        if (best == 0) {
            return "A point for each rider outlasted";
        }
        if (best >= target) {
            return "A tie at the top plays on";
        }
        long leaders = sides().stream().filter(score -> score.total() == best).count();
        String needs = sideOf(scores.get(0)) + (scores.get(0).team().isPresent() ? " need " : " needs ");
        return (leaders == 1 ? needs : "The leaders need ") + (target - best) + " more";
    }
}
