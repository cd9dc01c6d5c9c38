package org.gridarcade.cycles.tournament;

/** A rider has lost a game by its conduct. The message says how. */
final class ForfeitException extends Exception {
    ForfeitException(String reason) {
        super(reason, null, false, false);
    }
}
