package org.gridarcade.cycles.tournament;

import java.util.Optional;

/**
 * What a rider's author needs to know of one game, apart from the riding.
 *
 * @param forfeit why it forfeited, as words that follow "it"
 * @param refused how many of its requests got {@code FAILED}
 * @param firstRefusal the first of them with its reply, as words that follow "it"
 * @param killed whether its program had to be ended, because it did not exit after the game
 * @param standardError what its program wrote there, safe to show in a terminal
 */
public record Conduct(
        Optional<String> forfeit, int refused, Optional<String> firstRefusal, boolean killed, String standardError) {
    /** What happened to a program that was killed, as words that follow "it". */
    public static final String KILLED =
            "did not exit within " + ProgramContestant.EXIT_TIME.toSeconds() + " s of the end of its input";
}
