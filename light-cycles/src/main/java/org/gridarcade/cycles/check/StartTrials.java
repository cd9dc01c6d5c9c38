package org.gridarcade.cycles.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.gridarcade.cycles.check.Conversation.Seat;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/** Judges the first seconds of a game, and sets the check's riders off with their walls off. */
final class StartTrials {
    private static final long FIRST_BROADCAST_MILLIS = 3000;
    private static final long LAUNCH_MILLIS = 5000;

    /** Time for one more broadcast, in case a rider was in a datagram that was lost. */
    private static final long STRAGGLER_MILLIS = 150;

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
    List<RiderTrack> start(Map<String, Seat> seats) {
        List<String> names = awaitRecords(seats);
        names.forEach(name -> log.tracks(name).forEach(this::judgeStart));
        verdicts.attempt(this::judgeCount, Requirement.RIDER_COUNT);
        names.forEach(name -> server.steer(name, "JETWALL off"));
        pilot.await(() -> names.stream().noneMatch(name -> track(name).last().wallOn()), Pilot.EFFECT_MILLIS);
        return setOff(names.stream().map(this::track).toList());
    }

    /** Of two riders with one name, the check steers the one that has obeyed {@code JETWALL off}. */
    private RiderTrack track(String name) {
        return log.tracks(name).stream()
                .min(Comparator.comparing(track -> track.last().wallOn()))
                .orElseThrow();
    }

    /** Returns the names that the broadcast shows, which settles the seats that were unsure. */
    private List<String> awaitRecords(Map<String, Seat> seats) {
        Predicate<String> isShown = name -> !log.tracks(name).isEmpty()
                && log.tracks(name).stream().allMatch(track -> track.samples().size() >= 2);
        Predicate<String> isMissing = name -> seats.get(name) == Seat.GIVEN && !isShown.test(name);
        pilot.await(
                () -> seats.keySet().stream().anyMatch(isShown)
                        && seats.keySet().stream().noneMatch(isMissing),
                FIRST_BROADCAST_MILLIS);
        pilot.pause(STRAGGLER_MILLIS);
        if (!pilot.isPlaying()) {
            throw new CannotTryException("the game ended at once");
        }
        log.judgeForm();
        String got = log.tracks().isEmpty()
                ? log.foreignText()
                        .map(text -> "only datagrams such as " + Verdicts.quote(text))
                        .orElse("no datagram in 3 s: is --group right, and does multicast reach this computer?")
                : "records of other riders only";
        seats.keySet().stream()
                .filter(isMissing)
                .forEach(name -> verdicts.failed(
                        Requirement.BROADCAST_FORM, "nothing", "records of " + name + " while PLAYING", got));
        List<String> shown = seats.keySet().stream().filter(isShown).toList();
        if (shown.isEmpty()) {
            throw new CannotTryException("the broadcast does not show the check's riders");
        }
        return shown;
    }

    private void judgeCount() {
        int count = log.tracks().size();
        if (count < Grid.MIN_RIDERS) {
            verdicts.relyOn(Requirement.BROADCAST_FORM, Requirement.UNIQUE_NAMES);
        }
        verdicts.judge(
                Requirement.RIDER_COUNT,
                count >= Grid.MIN_RIDERS && count <= Grid.MAX_RIDERS,
                "ADD USER while it was accepted",
                "3 to 10 riders",
                "a game of " + count);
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

    private List<RiderTrack> setOff(List<RiderTrack> riders) {
        List<Optional<String>> replies = riders.stream()
                .map(rider -> rider.hasMoved()
                        ? Optional.<String>empty()
                        : pilot.command(rider.name(), "GO faster", rider::hasMoved))
                .toList();
        pilot.await(() -> riders.stream().allMatch(rider -> rider.firstHeading().isPresent()), Pilot.EFFECT_MILLIS);
        pilot.requireBroadcast();
        for (int i = 0; i < riders.size(); i++) {
            judgeSettingOff(riders.get(i), replies.get(i));
        }
        // Cycles that do not obey may yet be launched by the server.
        pilot.await(() -> riders.stream().allMatch(RiderTrack::hasMoved), LAUNCH_MILLIS);
        List<RiderTrack> moving = riders.stream()
                .filter(rider -> rider.firstHeading().isPresent())
                .toList();
        if (moving.isEmpty()) {
            throw new CannotTryException("the check's riders did not set off");
        }
        return moving;
    }

    private void judgeSettingOff(RiderTrack rider, Optional<String> reply) {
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
