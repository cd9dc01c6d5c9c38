package org.gridarcade.cycles.check;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** Rides cycles across their own tracks and into the edge, and judges which of them derez. */
final class CrashTrials {
    private static final int FIRST_LEG_PIXELS = 50;
    private static final int SIDE_PIXELS = 10;

    /** How near its own track a crawling cycle must stop, or how far past it ride, for the outcome to be clear. */
    private static final int CROSSING_PIXELS = 8;

    private static final long CROSSING_MILLIS = 5000;

    /** The whole grid at top speed takes 5 s. */
    private static final long EDGE_MILLIS = 8000;

    private final BroadcastLog log;
    private final Pilot pilot;
    private final SteeringTrials steering;
    private final Verdicts verdicts;
    private final Set<RiderTrack> crashed = new HashSet<>();

    CrashTrials(BroadcastLog log, Pilot pilot, SteeringTrials steering, Verdicts verdicts) {
        this.log = log;
        this.pilot = pilot;
        this.steering = steering;
        this.verdicts = verdicts;
    }

    /** The riders that have not been seen to crash or stop. */
    List<RiderTrack> survivors() {
        return log.tracks().stream()
                .filter(track -> !crashed.contains(track) && !log.hasStopped(track))
                .toList();
    }

    void tryGap(RiderTrack rider) {
        boolean rodeOn = crossOwnTrack(rider, false);
        if (!rodeOn && (!pilot.isPlaying() || log.isNearRival(rider))) {
            throw new CannotTryException(rider.name() + " stopped for what may be another reason");
        }
        verdicts.judge(
                Requirement.WALL_GAP,
                rodeOn,
                loopRequests(rider, "off"),
                "the cycle to cross its own track",
                "a stop at " + rider.pixel());
    }

    void tryWall(RiderTrack rider) {
        boolean rodeOn = crossOwnTrack(rider, true);
        if (rodeOn) {
            pilot.hold(rider, rider.pixel().moved(rider.heading(), SteeringTrials.CLEAR_OF_WALL_PIXELS));
        } else {
            crashed.add(rider);
        }
        verdicts.judge(
                Requirement.WALL_CRASH,
                !rodeOn,
                loopRequests(rider, "on"),
                "a derez at its own wall",
                "a ride through it, to " + rider.pixel());
    }

    private static String loopRequests(RiderTrack rider, String wall) {
        return Conversation.userRequest(rider.name(), "JETWALL " + wall) + ", and three turns the same way";
    }

    /** Rides a loop like the letter P, and says whether the cycle got past the crossing or stopped there. */
    private boolean crossOwnTrack(RiderTrack rider, boolean wallOn) {
        verdicts.relyOn(Requirement.TURNS);
        pilot.faceOpenGround(rider);
        steering.switchWall(rider, wallOn);
        Place legStart = rider.pixel();
        Heading leg = rider.heading();
        Heading side = legStart.room(leg.clockwise()) > Grid.SIZE / 2 ? leg.clockwise() : leg.anticlockwise();
        pilot.ride(rider, FIRST_LEG_PIXELS);
        for (Heading heading : List.of(side, leg.opposite())) {
            pilot.face(rider, heading);
            pilot.ride(rider, SIDE_PIXELS);
        }
        Heading back = side.opposite();
        pilot.face(rider, back);
        if (rider.pixel().beyond(legStart, leg) <= 0) {
            throw new CannotTryException("the turns came too late for " + rider.name() + " to meet its own track");
        }
        BooleanSupplier isPast = () -> rider.pixel().beyond(legStart, back) > CROSSING_PIXELS;
        pilot.await(() -> isPast.getAsBoolean() || log.hasStopped(rider), CROSSING_MILLIS);
        if (isPast.getAsBoolean()) {
            return true;
        }
        if (!hasEnded(rider) || rider.pixel().beyond(legStart, back) < -CROSSING_PIXELS) {
            throw new CannotTryException(rider.name() + " did not get as far as its own track");
        }
        return false;
    }

    private boolean hasEnded(RiderTrack rider) {
        return log.hasStopped(rider) || !pilot.isPlaying();
    }

    /** Sends riders straight ahead at top speed. */
    void tryEdge(List<RiderTrack> riders) {
        riders.forEach(pilot::release);
        pilot.pause(Pilot.EFFECT_MILLIS);
        pilot.requireBroadcast();
        riders.forEach(rider -> verdicts.attempt(() -> faceClearWay(rider)));
        Map<RiderTrack, Heading> headings = new LinkedHashMap<>();
        riders.stream().filter(rider -> !log.hasStopped(rider)).forEach(rider -> headings.put(rider, rider.heading()));
        long since = log.lastMillis();
        pilot.changeSpeedFully(riders, "GO faster");
        pilot.await(() -> riders.stream().allMatch(log::hasStopped) || pilot.isBroadcastSilent(), EDGE_MILLIS);
        headings.forEach((rider, heading) -> judgeEdge(rider, heading, since));
        verdicts.notTried(Requirement.EDGE_CRASH, "no rider of the check's got as far as the edge");
    }

    private void faceClearWay(RiderTrack rider) {
        Heading ahead = rider.heading();
        Stream.of(ahead, ahead.clockwise(), ahead.anticlockwise())
                .filter(heading -> log.isClearToEdge(rider.pixel(), heading))
                .findFirst()
                .ifPresent(heading -> pilot.face(rider, heading));
    }

    private void judgeEdge(RiderTrack rider, Heading heading, long since) {
        String sent = Conversation.userRequest(rider.name(), "GO faster") + ", heading " + heading;
        String expected = "a derez at the edge";
        int room = rider.pixel().room(heading);
        boolean reachedEdge = rider.datagramsSince(since).stream()
                .anyMatch(sample -> sample.pixel().room(heading) <= BroadcastLog.UNSEEN_PIXELS);
        if (Math.abs(room) <= BroadcastLog.UNSEEN_PIXELS) {
            if (hasEnded(rider) || pilot.isBroadcastSilent()) {
                crashed.add(rider);
                verdicts.met(Requirement.EDGE_CRASH);
            }
        } else if (reachedEdge) {
            verdicts.failed(Requirement.EDGE_CRASH, sent, expected, "a ride on from there, to " + rider.pixel());
        } else if (log.hasStopped(rider)
                && log.isOnOpenGround(rider)
                && Stream.of(Requirement.WALL_GAP, Requirement.KEEPS_MOVING).noneMatch(verdicts::hasFailed)) {
            verdicts.failed(Requirement.EDGE_CRASH, sent, expected, "a stop on open ground, at " + rider.pixel());
        }
    }
}
