package org.gridarcade.cycles.swing.flow;

/** What the ride key and its button do, which depends on where the riders stand. */
public enum RideAction {
    RIDE("Ride"),
    READY("Ready"),
    NEXT_ROUND("Next round"),
    NEW_MATCH("New match"),
    ANOTHER_MATCH("Another match");

    private final String label;

    RideAction(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
