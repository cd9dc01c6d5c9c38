package org.gridarcade.cycles.server;

import java.util.Locale;

/** A limit that the operator can change. The defaults let in a school of 250 clients behind one address. */
public enum Limit {
    /** Counted separately for TCP and WebSocket connections, and for links. */
    CLIENTS(4096, "the server is full"),
    ADDRESS_CLIENTS(512, "too many connections from your address"),

    /** A second: once for an address's plain datagrams, and once for all its connections together. */
    ADDRESS_REQUESTS(10_000, "too many requests from your address: slow down"),

    /** A second. It is well below an address's share, so that one client cannot use up its neighbours'. */
    CONNECTION_REQUESTS(2000, "too many requests: slow down"),

    /** Datagrams or requests a second. Junk from the same address does not count, so it cannot starve a player. */
    LINK_REQUESTS(500, "too many requests: slow down"),

    /** A second, to an address that has not shown that it receives: 500 replies of the longest kind fit. */
    REPLY_BYTES(256_000, "too many replies to your address"),

    PAGE_CONNECTIONS(8192, "the server is sending too many pages: try again in a moment"),

    /** A browser loads the page over six connections. */
    ADDRESS_PAGE_CONNECTIONS(2048, "too many pages are loading from your address: try again in a moment"),

    /** A minute, for an address. The page has some fifty files. */
    PAGE_REQUESTS(60_000, "too many page requests from your address: try again in a moment"),

    /** A minute, for an address. Drawing one takes as long as hundreds of requests; cached ones do not count. */
    QR_CODES(300, "too many QR codes: slow down"),

    /** Besides the main room. */
    ROOMS(256, "the server has %d rooms already: join one of them"),
    BOTS(120, "the server runs at most %d bots at once: try again later"),

    /** In any room but the main one, which every client has to pass through. */
    WATCHERS(500, "%d clients are watching already");

    private final int defaultValue;
    private final String reasonFormat;

    Limit(int defaultValue, String reasonFormat) {
        this.defaultValue = defaultValue;
        this.reasonFormat = reasonFormat;
    }

    public int defaultValue() {
        return defaultValue;
    }

    String reason(int value) {
        return String.format(Locale.ROOT, reasonFormat, value);
    }

    /** The name that {@code --limit} takes, such as {@code address-clients}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
