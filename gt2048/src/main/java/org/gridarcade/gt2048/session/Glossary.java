package org.gridarcade.gt2048.session;

import java.util.Arrays;
import java.util.stream.Collectors;

/** The words that the help of both front ends explains. */
public enum Glossary {
    SCORE("Score", "The sum of all cells when a game finishes. Your best counts."),
    POINTS("Points", "The sum of all merged tiles. They do not count."),
    PRACTICE(
            "Practice",
            "Not recorded: a game with undo or the coach's help, from a code, on another board, or on tiles you know.");

    private final String word;
    private final String meaning;

    Glossary(String word, String meaning) {
        this.word = word;
        this.meaning = meaning;
    }

    /** A line for each word. */
    public static String inLines() {
        return Arrays.stream(values())
                .map(term -> term.word + " - " + term.meaning)
                .collect(Collectors.joining("\n"));
    }

    public String word() {
        return word;
    }

    public String meaning() {
        return meaning;
    }
}
