package org.gridarcade.cycles.store;

import java.util.List;

/**
 * What the window remembers. Values are kept as text, and validated where they are used, as if they had been typed.
 *
 * @param players who last rode at this keyboard
 * @param keys for each place at the keyboard, the names of its keys; empty for the standard ones
 */
public record Settings(String server, List<Player> players, List<String> keys, boolean muted) {
    /** How many people can share a keyboard. */
    public static final int MAX_PLAYERS = 4;

    public static final Settings NONE = new Settings("", List.of(), List.of(), false);

    /**
     * Someone at the keyboard.
     *
     * @param colour empty for any that is free
     */
    public record Player(String name, String colour) {}

    public Settings {
        players = List.copyOf(players);
        keys = List.copyOf(keys);
    }

    public Settings withServer(String server) {
        return new Settings(server, players, keys, muted);
    }

    public Settings withPlayers(List<Player> players) {
        return new Settings(server, players, keys, muted);
    }

    public Settings withKeys(List<String> keys) {
        return new Settings(server, players, keys, muted);
    }

    public Settings withMuted(boolean muted) {
        return new Settings(server, players, keys, muted);
    }
}
