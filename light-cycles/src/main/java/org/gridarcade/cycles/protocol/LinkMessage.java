package org.gridarcade.cycles.protocol;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.gridarcade.cycles.text.Words;

/** A datagram of the feed extension. Each names its link by a key that the client chose at random. */
public sealed interface LinkMessage {
    /** The cookie of a client that has not been given one. */
    String NO_COOKIE = "-";

    /** Keys and secrets are this many random bytes, written in hex. */
    int SECRET_BYTES = 16;

    String key();

    /** The datagram as it is sent. */
    String text();

    /** Client to server: requests, and the cookie that shows that the client receives at its address. */
    record Requests(String key, String cookie, Segment segment) implements LinkMessage {
        @Override
        public String text() {
            return segment.text("LINK " + Protocol.VERSION + " " + key + " " + cookie);
        }
    }

    /** Server to client: replies and notices. */
    record Feed(String key, Segment segment) implements LinkMessage {
        @Override
        public String text() {
            return segment.text("FEED " + key);
        }
    }

    /** Server to client: send again, with this cookie. */
    record Cookie(String key, String cookie) implements LinkMessage {
        @Override
        public String text() {
            return "COOKIE " + key + " " + cookie;
        }
    }

    /** Server to client: this link is forgotten; open a new one. */
    record Reset(String key) implements LinkMessage {
        @Override
        public String text() {
            return "RESET " + key;
        }
    }

    /** Server to client: this link is ended or refused; do not try again. */
    record Closed(String key, String reason) implements LinkMessage {
        @Override
        public String text() {
            return "CLOSED " + key + " " + reason;
        }
    }

    /** A new key or secret. Outside tests, the source must be a {@link SecureRandom}. */
    static String secret(Random source) {
        byte[] bytes = new byte[SECRET_BYTES];
        source.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Reads a datagram; empty if it is anything but a well-formed message of this version. */
    static Optional<LinkMessage> parse(String datagram) {
        int headerEnd = datagram.indexOf('\n');
        Words header = Words.of(headerEnd < 0 ? datagram : datagram.substring(0, headerEnd), ProtocolException::new);
        List<String> lines = headerEnd < 0
                ? List.of()
                : datagram.substring(headerEnd + 1).lines().toList();
        try {
            return Optional.ofNullable(
                    switch (header.keyword()) {
                        case "LINK" -> {
                            header.number("the version", Protocol.VERSION, Protocol.VERSION);
                            yield new Requests(key(header), cookie(header), segment(header, lines));
                        }
                        case "FEED" -> new Feed(key(header), segment(header, lines));
                        case "COOKIE" -> new Cookie(key(header), cookie(header));
                        case "RESET" -> new Reset(key(header));
                        case "CLOSED" -> new Closed(key(header), String.join(" ", header.rest()));
                        default -> null;
                    });
        } catch (ProtocolException e) {
            return Optional.empty();
        }
    }

    private static String key(Words header) {
        String key = header.next("a key");
        if (key.length() != 2 * SECRET_BYTES || !Words.consistsOf(key, HexFormat::isHexDigit)) {
            throw new ProtocolException("expected a key of 32 hex digits");
        }
        return key;
    }

    private static String cookie(Words header) {
        String cookie = header.next("a cookie");
        if (Protocol.bytes(cookie) > 16) {
            throw new ProtocolException("a cookie has at most 16 bytes");
        }
        return cookie;
    }

    private static Segment segment(Words header, List<String> lines) {
        return new Segment(header.count("a count of lines"), header.count("a line number"), lines);
    }
}
