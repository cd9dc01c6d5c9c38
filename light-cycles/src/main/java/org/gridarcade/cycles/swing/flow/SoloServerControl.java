package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.client.Client;

/** A server in this process, with no socket, for games against bots. The thread that polls its client owns it. */
public interface SoloServerControl {
    Client connect();

    /** Starts a game between the bots and whoever is seated. Does nothing if one has started. */
    void seatBots(Opponents opponents);

    void setPaused(boolean paused);

    /** Ends the game as a draw. */
    void abandonGame();
}
