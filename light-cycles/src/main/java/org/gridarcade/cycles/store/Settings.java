package org.gridarcade.cycles.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;

/**
 * What the window remembers. What was typed is kept as text, and validated where it is used.
 *
 * @param players who last rode at this keyboard
 * @param keys for each place at the keyboard, the names of its keys; empty for the standard ones
 * @param opponents the bots that were last chosen
 */
public record Settings(
        String server,
        List<Player> players,
        List<String> keys,
        boolean muted,
        Optional<Bots> opponents,
        Riding riding) {
    /** How many people can share a keyboard. */
    public static final int MAX_PLAYERS = 4;

    public static final Settings NONE = new Settings("", List.of(), List.of(), false, Optional.empty(), Riding.DEFAULT);

    /**
     * Someone at the keyboard.
     *
     * @param colour empty for any that is free
     */
    public record Player(String name, String colour) {}

    /** How many bots to ride against, and how well they ride. */
    public record Bots(int count, Level level) {}

    /**
     * How the player likes to ride.
     *
     * @param explained the names of the rules whose first game, with its tips, has been played
     */
    public record Riding(RuleSet rules, int cruisingSpeed, List<String> explained) {
        public static final Riding DEFAULT = new Riding(RuleSet.CLASSIC, 5, List.of());

        public Riding {
            explained = List.copyOf(explained);
        }

        public Riding withExplained(RuleSet played) {
            return new Riding(
                    rules,
                    cruisingSpeed,
                    Stream.concat(explained.stream(), Stream.of(played.name())).toList());
        }
    }

    public Settings {
        players = List.copyOf(players);
        keys = List.copyOf(keys);
    }

    public Settings withServer(String server) {
        return new Settings(server, players, keys, muted, opponents, riding);
    }

    public Settings withPlayers(List<Player> players) {
        return new Settings(server, players, keys, muted, opponents, riding);
    }

    /** Replaces the first players and keeps the rest. Nothing changes if that would list a name twice. */
    public Settings withLeadingPlayers(List<Player> leading) {
        List<Player> rest = players.stream().skip(leading.size()).toList();
        boolean repeats = rest.stream()
                .anyMatch(kept ->
                        leading.stream().anyMatch(player -> player.name().equalsIgnoreCase(kept.name())));
        return repeats
                ? this
                : withPlayers(Stream.concat(leading.stream(), rest.stream()).toList());
    }

    public Settings withKeys(List<String> keys) {
        return new Settings(server, players, keys, muted, opponents, riding);
    }

    public Settings withMuted(boolean muted) {
        return new Settings(server, players, keys, muted, opponents, riding);
    }

    public Settings withOpponents(Bots bots) {
        return new Settings(server, players, keys, muted, Optional.of(bots), riding);
    }

    public Settings withRiding(Riding riding) {
        return new Settings(server, players, keys, muted, opponents, riding);
    }
}
