package org.gridarcade.cycles.client;

import java.util.Optional;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** What a rider asked for during the countdown, when the server takes no commands, to be sent at the start. */
record CountdownChoice(Optional<Heading> heading, int speed, boolean switchesWall) {
    static final CountdownChoice NONE = new CountdownChoice(Optional.empty(), 0, false);

    /** As after the start, steering sets a parked cycle off. */
    CountdownChoice towards(Heading target, int setOffSpeed) {
        return new CountdownChoice(Optional.of(target), speed, switchesWall).setOff(setOffSpeed);
    }

    /** Chooses this speed, unless one is chosen already. */
    CountdownChoice setOff(int setOffSpeed) {
        return speed == 0 ? new CountdownChoice(heading, setOffSpeed, switchesWall) : this;
    }

    CountdownChoice faster(int setOffSpeed) {
        return speed == 0
                ? setOff(setOffSpeed)
                : new CountdownChoice(heading, Math.min(speed + 1, Grid.MAX_SPEED), switchesWall);
    }

    CountdownChoice slower() {
        return new CountdownChoice(heading, speed > 1 ? speed - 1 : speed, switchesWall);
    }

    CountdownChoice withWallSwitched() {
        return new CountdownChoice(heading, speed, !switchesWall);
    }
}
