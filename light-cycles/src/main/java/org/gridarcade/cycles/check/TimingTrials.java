package org.gridarcade.cycles.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;

/** Judges speeds and rates. Each figure is a median or spans seconds, so that one late datagram decides nothing. */
final class TimingTrials {
    private static final long SETTLE_MILLIS = 200;
    private static final long CRAWL_MILLIS = 3000;
    private static final long SPRINT_MILLIS = 700;
    private static final int BROADCASTS_PER_SECOND = 10;

    /** The share by which a rate may differ from the required one. */
    private static final double RATE_TOLERANCE = 0.2;

    /** Datagrams this close together are one broadcast in several parts. */
    private static final long BURST_MILLIS = 15;

    private static final int ROUND_TRIPS = 10;

    /** Most of a frame: a request sent straight after a reply waits this long, if replies come with frames. */
    private static final long SLOW_REPLY_MILLIS = 40;

    private final Conversation server;
    private final BroadcastLog log;
    private final Pilot pilot;
    private final Verdicts verdicts;

    TimingTrials(Conversation server, BroadcastLog log, Pilot pilot, Verdicts verdicts) {
        this.server = server;
        this.log = log;
        this.pilot = pilot;
        this.verdicts = verdicts;
    }

    /** A distant server is slow whenever it is asked. One that waits for its frame is quick just before it. */
    void tryPromptReplies() {
        if (!server.answersState()) {
            verdicts.relyOn(Requirement.STATE_REPLY);
        }
        long backToBack = roundTrips(0).get(ROUND_TRIPS / 4);
        if (backToBack < SLOW_REPLY_MILLIS) {
            verdicts.met(Requirement.PROMPT_REPLY);
        } else if (roundTrips(SLOW_REPLY_MILLIS / ROUND_TRIPS).get(0) < backToBack - SLOW_REPLY_MILLIS / 2) {
            String got = "each after " + backToBack + " ms or more, but sooner when asked late in a frame";
            verdicts.failed(Requirement.PROMPT_REPLY, "GAME STATE, ten times in a row", "replies at once", got);
        } else {
            throw new CannotTryException("replies take " + backToBack + " ms, which may be the network's doing");
        }
    }

    /** Sorted times of round trips, the pause before each being a step longer than the one before. */
    private List<Long> roundTrips(long pauseStepMillis) {
        List<Long> times = new ArrayList<>();
        for (int i = 0; i < ROUND_TRIPS; i++) {
            server.listen(i * pauseStepMillis);
            long sent = server.millis();
            server.state();
            times.add(server.millis() - sent);
        }
        return times.stream().sorted().toList();
    }

    void trySpeeds(RiderTrack rider) {
        boolean obeysFaster = !verdicts.hasFailed(Requirement.KEEPS_MOVING);
        pilot.faceOpenGround(rider);
        pilot.requireRiding(rider);
        pilot.changeSpeedFully(List.of(rider), "GO slower");
        List<RiderTrack.Sample> crawl = watch(rider, CRAWL_MILLIS);
        pilot.requireBroadcast();
        String sent = repeated(rider, "GO slower");
        if (log.hasStopped(rider) && log.isOnOpenGround(rider)) {
            verdicts.relyOn(Requirement.WALL_GAP);
            verdicts.failed(Requirement.KEEPS_MOVING, sent, "the cycle to ride on", "a stop at " + rider.pixel());
            pilot.command(rider.name(), "GO faster", () -> !log.hasStopped(rider));
            crawl = watch(rider, CRAWL_MILLIS);
        }
        pilot.requireRiding(rider);
        verdicts.met(Requirement.KEEPS_MOVING);
        int crawlStep = medianStep(crawl);
        judgeRates(crawl, sent);
        verdicts.relyOn(Requirement.FRAME_RATE);
        if (!obeysFaster) {
            verdicts.relyOn(Requirement.KEEPS_MOVING);
        }
        tryTopSpeed(rider, crawlStep);
    }

    private void judgeRates(List<RiderTrack.Sample> crawl, String sent) {
        RiderTrack.Sample first = crawl.get(0);
        RiderTrack.Sample last = crawl.get(crawl.size() - 1);
        double seconds = Math.max(1, last.millis() - first.millis()) / 1000.0;
        double speed = first.pixel().distanceTo(last.pixel()) / seconds;
        verdicts.judge(
                Requirement.FRAME_RATE,
                isAbout(Grid.FRAMES_PER_SECOND, speed),
                sent,
                "20 pixels a second",
                String.format(Locale.ROOT, "%.1f pixels a second", speed));
        double datagrams = (crawl.size() - 1) / seconds;
        long bursts = IntStream.range(1, crawl.size())
                .filter(i -> crawl.get(i).millis() - crawl.get(i - 1).millis() > BURST_MILLIS)
                .count();
        verdicts.judge(
                Requirement.BROADCAST_RATE,
                isAbout(BROADCASTS_PER_SECOND, datagrams) || isAbout(BROADCASTS_PER_SECOND, bursts / seconds),
                "nothing",
                "10 broadcasts a second",
                String.format(Locale.ROOT, "%.1f a second", datagrams));
    }

    /** The top speed is measured against the lowest, so that neither a clock nor the frames in a datagram count. */
    private void tryTopSpeed(RiderTrack rider, int crawlStep) {
        pilot.faceOpenGround(rider);
        pilot.changeSpeedFully(List.of(rider), "GO faster");
        List<RiderTrack.Sample> sprint = watch(rider, SPRINT_MILLIS);
        pilot.requireRiding(rider);
        pilot.changeSpeedFully(List.of(rider), "GO slower");
        verdicts.judge(
                Requirement.TOP_SPEED,
                oftenSteps(sprint, Grid.MAX_SPEED * crawlStep),
                repeated(rider, "GO faster"),
                "ten times the lowest speed, so " + Grid.MAX_SPEED * crawlStep + " pixels between broadcasts",
                medianStep(sprint) + " pixels");
        List<RiderTrack.Sample> slowed = watch(rider, SPRINT_MILLIS);
        verdicts.judge(
                Requirement.FRAME_RATE,
                oftenSteps(slowed, crawlStep),
                repeated(rider, "GO slower"),
                "the lowest speed again, so " + crawlStep + " pixels between broadcasts",
                medianStep(slowed) + " pixels");
    }

    private List<RiderTrack.Sample> watch(RiderTrack rider, long millis) {
        pilot.pause(SETTLE_MILLIS);
        long since = server.millis();
        pilot.pause(millis);
        return rider.datagramsSince(since);
    }

    /** A lost broadcast doubles a step, so of the few steps in a short ride, a third being right is enough. */
    private static boolean oftenSteps(List<RiderTrack.Sample> samples, int pixels) {
        int[] steps = sortedSteps(samples);
        return 3 * IntStream.of(steps).filter(step -> step == pixels).count() >= steps.length;
    }

    private static int medianStep(List<RiderTrack.Sample> samples) {
        int[] steps = sortedSteps(samples);
        return steps[steps.length / 2];
    }

    private static int[] sortedSteps(List<RiderTrack.Sample> samples) {
        int[] steps = IntStream.range(1, samples.size())
                .map(i -> samples.get(i).pixel().distanceTo(samples.get(i - 1).pixel()))
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        if (steps.length < 2) {
            throw new CannotTryException("too few broadcasts came to measure a speed");
        }
        return steps;
    }

    private static boolean isAbout(int required, double measured) {
        return Math.abs(measured - required) <= RATE_TOLERANCE * required;
    }

    private static String repeated(RiderTrack rider, String command) {
        return Conversation.userRequest(rider.name(), command) + ", " + Pilot.SPEED_COMMANDS + " times";
    }
}
