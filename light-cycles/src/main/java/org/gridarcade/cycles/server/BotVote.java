package org.gridarcade.cycles.server;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.bot.Level;

/** The votes for bots to fill a room's next game. */
final class BotVote {
    private final Map<Player, Level> votes = new HashMap<>();

    /** Replaces a player's vote, and discards those of players who have left. */
    void cast(Player player, Level level, Set<Player> voters) {
        votes.keySet().retainAll(voters);
        votes.put(player, level);
    }

    boolean isEmpty() {
        return votes.isEmpty();
    }

    Optional<Level> of(Player player) {
        return Optional.ofNullable(votes.get(player));
    }

    /** The lowest level asked for, once half the voters have asked, so that one who never does blocks nobody. */
    Optional<Level> level(Set<Player> voters) {
        List<Level> asked = voters.stream().flatMap(voter -> of(voter).stream()).toList();
        return 2 * asked.size() >= voters.size() ? asked.stream().min(Comparator.naturalOrder()) : Optional.empty();
    }

    boolean isUnanimous(Set<Player> voters) {
        return votes.keySet().containsAll(voters);
    }
}
