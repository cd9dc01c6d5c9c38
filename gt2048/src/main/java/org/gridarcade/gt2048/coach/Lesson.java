package org.gridarcade.gt2048.coach;

/** The habits that the coach teaches. Every reason is a case of one of them. */
public enum Lesson {
    CORNER("Keep your largest tile in one corner."),
    FULL_ROW("Keep the edge with your largest tile full."),
    ORDER("Keep large tiles together, in order of size."),
    PAIRS("Bring equal tiles together, and merge them."),
    ROOM("Merge to keep cells free."),
    LOOK_AHEAD("Before you move, picture the board after it.");

    private final String habit;

    Lesson(String habit) {
        this.habit = habit;
    }

    /** The habit, as a sentence of advice. */
    public String habit() {
        return habit;
    }
}
