package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.Username;

/** A game and whose it is. A practice game leaves the scores alone. */
public record Attempt(Username user, Game game, boolean practice) {
    Attempt with(Game next) {
        return new Attempt(user, next, practice);
    }
}
