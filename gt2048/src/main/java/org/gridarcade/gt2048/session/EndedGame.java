package org.gridarcade.gt2048.session;

import java.util.List;

/** A game that was finished or abandoned, kept for its review. */
record EndedGame(Deal deal, List<Turn> turns) {
    EndedGame {
        turns = List.copyOf(turns);
    }

    /** The turns that the player chose, without the coach's. */
    List<Turn> ownTurns() {
        return turns.stream().filter(turn -> !turn.byCoach()).toList();
    }
}
