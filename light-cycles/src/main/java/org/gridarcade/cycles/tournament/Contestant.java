package org.gridarcade.cycles.tournament;

import java.util.List;
import java.util.function.UnaryOperator;

/** One rider's side of one game in lockstep. */
interface Contestant extends AutoCloseable {
    /** Waits for the rider's {@code HELLO}, and answers it with {@code welcome}. */
    void greet(String welcome) throws ForfeitException, InterruptedException;

    /**
     * Tells the rider what has happened, and lets it make its move.
     *
     * @param server answers a request
     */
    void move(List<String> notices, UnaryOperator<String> server) throws ForfeitException, InterruptedException;

    /** Tells the rider how the game ended, if it still listens. False if its program does not then exit in time. */
    boolean finish(List<String> notices) throws InterruptedException;

    /** What the rider wrote on standard error; complete once it is closed. */
    String standardError();

    @Override
    void close();
}
