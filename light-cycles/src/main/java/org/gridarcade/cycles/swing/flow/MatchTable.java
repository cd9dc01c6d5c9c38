package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomView;

/**
 * A room's match as it stands.
 *
 * @param target 0 for no match
 * @param scores best first
 */
public record MatchTable(int target, int rounds, Optional<Name> champion, List<MatchScore> scores) {
    public static final MatchTable NONE = new MatchTable(0, 0, Optional.empty(), List.of());

    public static MatchTable of(RoomView room) {
        Notice.Match match = room.match();
        return match.target() == 0
                ? NONE
                : new MatchTable(match.target(), match.rounds(), match.champion(), room.scores());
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

    /** Whether someone with points is not in the lineup now. */
    public boolean isAway(Name name) {
        return scoreOf(name).presence() == MatchScore.Presence.AWAY;
    }

    /** How far there is to go. */
    public String outlook() {
        if (champion.isPresent()) {
            return "Won in " + Phrases.count(rounds, "round");
        }
        int best = scores.isEmpty() ? 0 : scores.get(0).total();
        if (best == 0) {
            return "A point for each rider outlasted";
        }
        if (best >= target) {
            return "A tie at the top plays on";
        }
        long leaders = scores.stream().filter(score -> score.total() == best).count();
        return (leaders == 1 ? scores.get(0).name() + " needs " : "The leaders need ") + (target - best) + " more";
    }
}
