package org.gridarcade.cycles.protocol;

import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a room is known by: {@code main} for a server's default room, else six letters and digits in any case. */
public record RoomCode(String text) {
    /** Without the characters that are easily taken for others, and the vowels that would spell words. */
    private static final String ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";

    private static final int LENGTH = 6;
    private static final Pattern FORM = Pattern.compile("[A-Za-z0-9]{" + LENGTH + "}");

    /** The room of classic clients and the multicast, where every client starts. */
    public static final RoomCode MAIN = new RoomCode("main");

    public RoomCode {
        if (text.equalsIgnoreCase("main")) {
            text = "main";
        } else if (FORM.matcher(text).matches()) {
            text = text.toUpperCase(Locale.ROOT);
        } else {
            throw new ProtocolException(ReasonCode.NO_SUCH_ROOM, "a room's code has six letters and digits");
        }
    }

    public static RoomCode random(Random source) {
        return new RoomCode(source.ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(i -> ALPHABET.substring(i, i + 1))
                .collect(Collectors.joining()));
    }

    @Override
    public String toString() {
        return text;
    }
}
