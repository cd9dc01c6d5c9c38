package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.scores.Username;

/** Shows what happens in a {@link Session}. */
public interface SessionView {
    void started(PlayerGame current);

    void moved(Turn turn, Game game);

    void undone(Game game);

    void continued(Game game);

    void finished(PlayerGame current);

    /** Follows {@link #finished}, unless the game was practice. */
    void scored(Username user, long best, boolean newBest);

    /** A sentence for the player that comes with no change to the board. */
    void say(String sentence);
}
