package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.Username;

/** A game and whose it is. A practice game leaves the scores alone. */
public record PlayerGame(Username user, Game game, boolean practice) {
    PlayerGame with(Game next) {
        return new PlayerGame(user, next, practice);
    }
}
