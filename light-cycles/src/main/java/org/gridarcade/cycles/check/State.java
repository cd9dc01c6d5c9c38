package org.gridarcade.cycles.check;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reply to {@code GAME STATE}, read as a person would, so that a wrong wording hides no other verdict. */
record State(String text) {
    private static final int MAX_READ_CHARS = 100;

    /** What the words mean. For {@code UNCLEAR}, the check goes by the broadcast. */
    enum Meaning {
        IDLE("idle"),
        WAITING("wait|lobby|countdown"),
        PLAYING("play(ing)?\\b|running|progress"),
        OVER("(game)?over|finish|ended|winner"),
        UNCLEAR("(?!)");

        private final Pattern words;

        Meaning(String words) {
            this.words = Pattern.compile("(?<![a-z])(" + words + ")");
        }
    }

    /** The first telling word decides, as in "waiting to play". */
    Meaning meaning() {
        String start =
                text.substring(0, Math.min(text.length(), MAX_READ_CHARS)).toLowerCase(Locale.ROOT);
        Meaning first = Meaning.UNCLEAR;
        int firstAt = text.length();
        for (Meaning meaning : Meaning.values()) {
            Matcher word = meaning.words.matcher(start);
            if (word.find() && word.start() < firstAt) {
                first = meaning;
                firstAt = word.start();
            }
        }
        return first;
    }

    boolean is(Meaning meaning) {
        return meaning() == meaning;
    }

    boolean mayBe(Meaning meaning) {
        return is(meaning) || is(Meaning.UNCLEAR);
    }

    boolean names(String rider) {
        return text.toLowerCase(Locale.ROOT).contains(rider);
    }
}
