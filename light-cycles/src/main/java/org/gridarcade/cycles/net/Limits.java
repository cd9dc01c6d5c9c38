package org.gridarcade.cycles.net;

import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;

/** What a client may ask of the network side. Real use is far below: ten clients at 50 requests a second make 500. */
final class Limits {
    /** For each address: once for its plain datagrams, and once for all its connections together. */
    static final int REQUESTS_PER_SECOND = 2000;

    /** Datagrams and requests of one link. Junk from the same address therefore cannot starve a player. */
    static final int LINK_REQUESTS_PER_SECOND = 500;

    /** To an address that has not shown that it receives: 500 replies of the longest kind fit. */
    static final int UNPROVEN_BYTES_PER_SECOND = 256_000;

    /** Counted separately for stream connections and for UDP links. */
    static final int PEERS_PER_ADDRESS = 64;

    static final int PEERS = 4096;

    /** A browser loads a page over six connections, and a whole class may do so at once from one address. */
    static final int PAGE_CONNECTIONS_PER_ADDRESS = 256;

    /** Drawing a QR code takes as long as hundreds of requests. Cached codes do not count. */
    static final int NEW_QR_CODES_PER_SECOND = 5;

    static final int UNREAD_PAGE_BYTES = 128 << 10;

    /** What a peer may leave unread. The longest possible catch-up of a five-minute game fits. */
    static final int BACKLOG_BYTES = 1 << 20;

    static final Reply TOO_FAST = new Reply.Failed(ReasonCode.TOO_FAST, "too many requests: slow down");

    private Limits() {}
}
