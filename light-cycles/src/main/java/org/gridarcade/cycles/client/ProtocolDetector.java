package org.gridarcade.cycles.client;

import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** Detects a server that speaks only the classic protocol: it refuses the feed extension, or ignores it. */
final class ProtocolDetector {
    private static final long ASK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A server that answers this many classic requests and none of the extension's is ignoring those. */
    private static final int ANSWERS_TO_BE_SURE = 6;

    private final Transport transport;
    private long nextAsk;
    private int classicAnswers;

    ProtocolDetector(Transport transport, long now) {
        this.transport = transport;
        nextAsk = now + ASK_NANOS;
    }

    void tick(long now) {
        if (now - nextAsk >= 0) {
            nextAsk = now + ASK_NANOS;
            transport.send(Request.Simple.GAME_STATE.text());
        }
    }

    /** Handles a datagram that is not the extension's, and returns whether the server is now known to be classic. */
    boolean showsClassic(String datagram) {
        Reply reply = Reply.parse(datagram).orElse(null);
        return reply instanceof Reply.Failed || (reply != null && ++classicAnswers >= ANSWERS_TO_BE_SURE);
    }
}
