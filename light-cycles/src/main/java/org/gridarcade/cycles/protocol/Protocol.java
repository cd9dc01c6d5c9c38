package org.gridarcade.cycles.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The numbers that both ends agree on. */
public final class Protocol {
    public static final int DEFAULT_PORT = 24060;
    public static final String DEFAULT_GROUP = "239.255.24.6:24061";

    /** The version of the feed extension. */
    public static final int VERSION = 1;

    public static final int MAX_REQUEST_BYTES = 512;
    public static final int MAX_DATAGRAM_BYTES = 1200;

    private Protocol() {}

    /** The length of a text in UTF-8. */
    public static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
