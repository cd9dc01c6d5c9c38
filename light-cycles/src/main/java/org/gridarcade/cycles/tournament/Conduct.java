package org.gridarcade.cycles.tournament;

import java.util.Optional;

/**
 * What a rider's author needs to know of one game, apart from the riding.
 *
 * @param forfeit why it forfeited, as words that follow "it"
 * @param refused how many of its requests got {@code FAILED}
 * @param firstRefusal the first of them with its reply, as words that follow "it"
 * @param standardError what its program wrote there, safe to show in a terminal
 */
public record Conduct(Optional<String> forfeit, int refused, Optional<String> firstRefusal, String standardError) {}
