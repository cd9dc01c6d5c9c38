package org.gridarcade.cycles.check;

/** What the check found out about one requirement. Its texts are safe to print in a terminal. */
public sealed interface Verdict {
    /** The server did as required, each time that it was tried. */
    record Met() implements Verdict {}

    /** The first time that the server did otherwise. */
    record Unmet(String sent, String expected, String got) implements Verdict {}

    /** The check had no chance to see. */
    record NotTried(String reason) implements Verdict {}
}
