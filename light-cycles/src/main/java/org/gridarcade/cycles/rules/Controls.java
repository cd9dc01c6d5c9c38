package org.gridarcade.cycles.rules;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/** The commands that a cycle has accepted and not yet obeyed, each with its frame settled on arrival. */
final class Controls {
    private static final int MAX_WAITING_TURNS = 3;
    private static final int MAX_WAITING_ORDERS = 500;

    private final List<Order> waiting = new ArrayList<>();
    private int lastAskedFrame;

    // Whether a turn is one too many is judged by the frames that the rider asked for, not those it got.
    // Otherwise turns that were well apart, and only bunched up on the network, would be refused.
    private final TurnQueue asAsked;
    private final TurnQueue asObeyed;

    Controls(int lastParkedFrame) {
        asAsked = new TurnQueue(lastParkedFrame);
        asObeyed = new TurnQueue(lastParkedFrame);
    }

    OptionalInt accept(Command command, int askedFrame, int nextFrame) {
        int earliest = Math.max(lastAskedFrame, nextFrame - Cycle.STAMP_WINDOW_FRAMES);
        int asked = Math.max(earliest, Math.min(askedFrame, nextFrame + Cycle.STAMP_WINDOW_FRAMES));
        if (asAsked.frameFor(command, asked) - asked >= MAX_WAITING_TURNS || waiting.size() >= MAX_WAITING_ORDERS) {
            return OptionalInt.empty();
        }
        int possible = Math.max(asked, nextFrame);
        int due = asObeyed.frameFor(command, possible);
        lastAskedFrame = asked;
        asAsked.add(command, asked);
        asObeyed.add(command, possible);
        waiting.add(new Order(due, command));
        return OptionalInt.of(due);
    }

    /** Removes the commands for a frame, and returns them in the order they came. */
    List<Command> takeDue(int frame) {
        if (waiting.isEmpty()) {
            return List.of();
        }
        List<Command> due = new ArrayList<>();
        for (Iterator<Order> orders = waiting.iterator(); orders.hasNext(); ) {
            Order order = orders.next();
            if (order.frame() == frame) {
                due.add(order.command());
                orders.remove();
            }
        }
        return due;
    }
}
