package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.input.GT2048InputReader;

/** A way to play: plain mode or the full screen. It is opened, run and closed once, in that order. */
public interface FrontEnd extends AutoCloseable {
    /** Where the session reports what happens. */
    SessionView view();

    /** Gets ready to show the first game. */
    void open();

    /** Carries out the reader's commands, as far as its {@link CommandPolicy} allows, until the player leaves. */
    void run(Session session, GT2048InputReader reader);

    @Override
    void close();
}
