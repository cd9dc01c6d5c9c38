package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Random;

/** Damages good lines, which reaches deeper into a parser than random text does. */
public final class Fuzz {
    private static final List<String> PIECES = List.of(
            " ",
            ",",
            ":",
            "\n",
            "\r",
            "\0",
            "\t",
            "-1",
            "0",
            "9",
            "1000",
            "999999999",
            "99999999999",
            "é",
            "\uD83D",
            "\u202E",
            "\u001B[2J",
            "#",
            "on",
            "N",
            "-",
            "<html>",
            "x".repeat(600));

    private Fuzz() {}

    public static String damage(List<String> samples, Random random) {
        StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(4));
            switch (random.nextInt(4)) {
                case 0 -> text.delete(from, to);
                case 1 -> text.append(text.substring(from));
                case 2 -> text.replace(from, to, String.valueOf((char) random.nextInt(0x250)));
                default -> text.replace(from, to, PIECES.get(random.nextInt(PIECES.size())));
            }
        }
        return text.toString();
    }
}
