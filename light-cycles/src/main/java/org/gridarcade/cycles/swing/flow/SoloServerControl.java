package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.client.Client;

/** A server in this process, with no socket, for games against bots. The thread that polls its client owns it. */
public interface SoloServerControl {
    Client connect();

    void setPaused(boolean paused);
}
