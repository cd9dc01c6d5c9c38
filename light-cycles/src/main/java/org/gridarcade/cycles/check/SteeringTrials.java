package org.gridarcade.cycles.check;

import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.rules.Heading;

/** Judges turns and the jet-wall's switch by what the broadcast shows of them. */
final class SteeringTrials {
    private static final int WALL_PIXELS = 60;

    /** Far enough past the wall's end that the holding pattern does not reach back to it. */
    static final int CLEAR_OF_WALL_PIXELS = 50;

    private final Conversation server;
    private final BroadcastLog log;
    private final Pilot pilot;
    private final Verdicts verdicts;

    SteeringTrials(Conversation server, BroadcastLog log, Pilot pilot, Verdicts verdicts) {
        this.server = server;
        this.log = log;
        this.pilot = pilot;
        this.verdicts = verdicts;
    }

    /** Which way y runs is left open, so clockwise may look either way, as long as anticlockwise undoes it. */
    void tryTurns(RiderTrack rider) {
        Heading first = rider.heading();
        Predicate<Heading> isSideways = heading -> heading != first && heading != first.opposite();
        if (tryTurn(rider, Pilot.CLOCKWISE, isSideways, "a turn of 90 degrees")) {
            pilot.setMirrored(rider.heading() != first.clockwise());
            tryTurn(rider, Pilot.ANTICLOCKWISE, first::equals, "a turn that undoes TURN clockwise");
        }
    }

    private boolean tryTurn(RiderTrack rider, String command, Predicate<Heading> isRight, String expected) {
        Heading before = rider.heading();
        Optional<String> reply = pilot.command(rider.name(), command, () -> rider.heading() != before);
        pilot.rideUntil(rider, () -> rider.heading() != before, Pilot.EFFECT_MILLIS);
        boolean isMet = isRight.test(rider.heading());
        verdicts.judge(
                Requirement.TURNS,
                isMet,
                Conversation.userRequest(rider.name(), command),
                expected,
                Verdicts.quote(reply) + ", and the heading went from " + before + " to " + rider.heading());
        return isMet;
    }

    /** Lays a straight stretch of wall, which is the rider's score if it wins, and leaves it circling beyond. */
    void tryWallSwitch(RiderTrack rider) {
        pilot.faceOpenGround(rider);
        switchWall(rider, true);
        pilot.ride(rider, WALL_PIXELS);
        switchWall(rider, false);
        verdicts.met(Requirement.WALL_SWITCH);
        pilot.hold(rider, rider.pixel().moved(rider.heading(), CLEAR_OF_WALL_PIXELS));
    }

    void switchWall(RiderTrack rider, boolean on) {
        if (!log.showsWalls()) {
            throw new CannotTryException("the broadcast does not say whether a wall is on");
        }
        String position = on ? "on" : "off";
        String command = "JETWALL " + position;
        Optional<String> reply = server.steer(rider.name(), command);
        if (!pilot.rideUntil(rider, () -> rider.last().wallOn() == on, Pilot.EFFECT_MILLIS)) {
            verdicts.failed(
                    Requirement.WALL_SWITCH,
                    Conversation.userRequest(rider.name(), command),
                    "records that end in " + position,
                    Verdicts.quote(reply) + ", and no change in the broadcast");
            throw new CannotTryException("the jet-wall does not switch " + position);
        }
    }
}
