package org.gridarcade.cycles.rules;

/** Spaces out a cycle's turns: a parked cycle turns at once, a moving one once a frame. */
final class TurnQueue {
    private int lastParkedFrame;
    private int nextFreeFrame;

    TurnQueue(int lastParkedFrame) {
        this.lastParkedFrame = lastParkedFrame;
    }

    /** The first frame, from {@code frame} on, in which the command can take effect. */
    int frameFor(Command command, int frame) {
        return mustQueue(command, frame) ? Math.max(frame, nextFreeFrame) : frame;
    }

    void add(Command command, int frame) {
        if (command == Command.FASTER) {
            lastParkedFrame = Math.min(lastParkedFrame, frame - 1);
        } else if (mustQueue(command, frame)) {
            nextFreeFrame = frameFor(command, frame) + 1;
        }
    }

    private boolean mustQueue(Command command, int frame) {
        return command.isTurn() && frame > lastParkedFrame;
    }
}
