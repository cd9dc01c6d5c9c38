package org.gridarcade.cycles.server;

import java.util.HashSet;
import java.util.Set;

/**
 * The people who keep a room open: those in it, and those whose lost connection may yet come back. A session is in one
 * room at a time, so a cycle that it has left riding elsewhere keeps nothing open.
 */
final class Occupancy {
    private final Set<Session> people = new HashSet<>();
    private int emptyFrames;
    private boolean leftByChoice;

    void add(Session session) {
        if (!session.isServerBot()) {
            people.add(session);
            emptyFrames = 0;
        }
    }

    void remove(Session session) {
        if (people.remove(session)) {
            leftByChoice = session.peer().isPresent();
        }
    }

    int size() {
        return people.size();
    }

    boolean isEmpty() {
        return people.isEmpty();
    }

    /** Whether the last to leave went to another room. One who lost their connection is likelier to come back. */
    boolean wasLeftByChoice() {
        return leftByChoice;
    }

    int emptyFrames() {
        return emptyFrames;
    }

    /** Counts a frame with nobody here, and returns how many there have been in a row. */
    int countEmptyFrame() {
        return ++emptyFrames;
    }
}
