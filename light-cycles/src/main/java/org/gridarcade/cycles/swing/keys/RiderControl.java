package org.gridarcade.cycles.swing.keys;

import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Heading;

/** What a rider can do with a key. */
public enum RiderControl {
    UP("Up"),
    LEFT("Left"),
    DOWN("Down"),
    RIGHT("Right"),
    FASTER("Faster"),
    SLOWER("Slower"),
    WALL("Wall");

    private final String label;

    RiderControl(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean repeats() {
        return this == FASTER || this == SLOWER;
    }

    public void apply(Client client, Name rider) {
        switch (this) {
            case UP -> client.head(rider, Heading.NORTH);
            case LEFT -> client.head(rider, Heading.WEST);
            case DOWN -> client.head(rider, Heading.SOUTH);
            case RIGHT -> client.head(rider, Heading.EAST);
            case FASTER -> client.steer(rider, Command.FASTER);
            case SLOWER -> client.steer(rider, Command.SLOWER);
            case WALL -> client.switchWall(rider);
        }
    }
}
