package org.gridarcade.cycles.check;

import java.util.List;
import java.util.function.Predicate;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** Judges the first seconds of a game, and sets the check's riders off with their walls off. */
final class StartTrials {
    private static final long FIRST_BROADCAST_MILLIS = 3000;

    /** No distance is required in figures, so only a start within one frame's ride of a crash is too close. */
    private static final int MIN_CLEARANCE = Grid.MAX_SPEED;

    private final Conversation server;
    private final BroadcastLog log;
    private final Pilot pilot;
    private final Verdicts verdicts;

    StartTrials(Conversation server, BroadcastLog log, Pilot pilot, Verdicts verdicts) {
        this.server = server;
        this.log = log;
        this.pilot = pilot;
        this.verdicts = verdicts;
    }

    /** Returns the tracks of the check's riders, once they are moving. */
    List<RiderTrack> start(List<String> names) {
        log.setRecording(true);
        List<RiderTrack> riders = awaitRecords(names);
        int count = log.tracks().size();
        verdicts.judge(
                Requirement.RIDER_COUNT,
                count >= Grid.MIN_RIDERS && count <= Grid.MAX_RIDERS,
                "ADD USER while it was accepted",
                "3 to 10 riders",
                "a game of " + count);
        riders.forEach(this::judgeStart);
        setOff(riders);
        return riders;
    }

    private List<RiderTrack> awaitRecords(List<String> names) {
        Predicate<String> isSeenTwice = name ->
                log.track(name).filter(track -> track.samples().size() >= 2).isPresent();
        if (pilot.await(() -> names.stream().allMatch(isSeenTwice), FIRST_BROADCAST_MILLIS)) {
            return names.stream().flatMap(name -> log.track(name).stream()).toList();
        }
        if (!pilot.isPlaying()) {
            throw new CannotTryException("the game ended at once");
        }
        String missing = names.stream().filter(isSeenTwice.negate()).findFirst().orElseThrow();
        String got = log.tracks().isEmpty()
                ? log.foreignText()
                        .map(text -> "only datagrams such as " + Verdicts.quote(text))
                        .orElse("no datagram in 3 s: is --group right, and does multicast reach this computer?")
                : "records of other riders only";
        verdicts.failed(Requirement.BROADCAST_FORM, "nothing", "records of " + missing + " while PLAYING", got);
        throw new CannotTryException("the broadcast does not show the check's riders");
    }

    private void judgeStart(RiderTrack rider) {
        // A server may launch parked cycles after a time of its choice, so only the first two records count.
        Place second = rider.samples().get(1).pixel();
        verdicts.judge(
                Requirement.PARKED_START,
                second.equals(rider.start()),
                "nothing",
                rider.name() + " to stay at " + rider.start(),
                "a move to " + second);
        for (RiderTrack other : log.tracks()) {
            verdicts.judge(
                    Requirement.SPACED_STARTS,
                    other.equals(rider) || other.start().distanceTo(rider.start()) > MIN_CLEARANCE,
                    "nothing",
                    "starts over " + MIN_CLEARANCE + " pixels apart",
                    rider.name() + " at " + rider.start() + " and " + Verdicts.quote(other.name()) + " at "
                            + other.start());
        }
    }

    private void setOff(List<RiderTrack> riders) {
        riders.forEach(rider -> server.steer(rider.name(), "JETWALL off"));
        pilot.await(() -> riders.stream().noneMatch(rider -> rider.last().wallOn()), Pilot.EFFECT_MILLIS);
        List<String> replies = riders.stream()
                .map(rider -> rider.hasMoved() ? Conversation.OKAY : server.steer(rider.name(), "GO faster"))
                .toList();
        pilot.await(() -> riders.stream().allMatch(rider -> rider.firstHeading().isPresent()), Pilot.EFFECT_MILLIS);
        pilot.requireBroadcast();
        for (int i = 0; i < riders.size(); i++) {
            judgeSettingOff(riders.get(i), replies.get(i));
        }
        if (riders.stream().anyMatch(rider -> rider.firstHeading().isEmpty())) {
            throw new CannotTryException("the check's riders did not all set off");
        }
    }

    private void judgeSettingOff(RiderTrack rider, String reply) {
        String sent = Conversation.userRequest(rider.name(), "GO faster");
        Heading heading = rider.firstHeading().orElse(null);
        if (heading != null) {
            int room = rider.start().room(heading);
            verdicts.judge(
                    Requirement.SAFE_HEADING,
                    room > MIN_CLEARANCE,
                    sent,
                    "over " + MIN_CLEARANCE + " pixels ahead",
                    "the edge " + room + " pixels ahead of " + rider.start());
        } else if (rider.hasMoved()) {
            String got = "a ride from " + rider.start() + " to " + rider.pixel();
            verdicts.failed(Requirement.TURNS, sent, "a horizontal or vertical ride", got);
        } else {
            String got = Verdicts.quote(reply) + ", and it stayed at " + rider.pixel();
            verdicts.failed(Requirement.KEEPS_MOVING, sent, "the cycle to set off", got);
        }
    }
}
