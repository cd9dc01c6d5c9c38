package org.gridarcade.cycles.protocol;

/** The numbers that both ends agree on. */
public final class Protocol {
    public static final int DEFAULT_PORT = 24060;
    public static final String DEFAULT_GROUP = "239.255.24.6:24061";

    /** The version of the feed extension. */
    public static final int VERSION = 1;

    public static final int MAX_REQUEST_BYTES = 512;
    public static final int MAX_DATAGRAM_BYTES = 1200;

    /** The fewest seats that a room can have: those of a duel. */
    public static final int MIN_SEATS = 2;

    private Protocol() {}

    /** The length of a text in UTF-8. */
    public static int bytes(String text) {
        int bytes = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x80) {
                bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
            }
        }
        return bytes;
    }
}
