package org.gridarcade.cycles.check;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.check.State.Meaning;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/**
 * Rides the check's cycles. A trial steers one of them, while the others circle in a holding pattern, slowly and with
 * their walls off, so that they stay in the game and out of the way.
 */
final class Pilot {
    static final String CLOCKWISE = "TURN clockwise";
    static final String ANTICLOCKWISE = "TURN anticlockwise";

    /** How long a command may take to show in the broadcast. */
    static final long EFFECT_MILLIS = 1000;

    /** More than enough to go from either end of the range of speeds to the other. */
    static final int SPEED_COMMANDS = 12;

    private static final long POLL_MILLIS = 30;
    private static final long STATE_POLL_MILLIS = 100;
    private static final long SILENCE_MILLIS = 700;

    /** Over a frame, since a server may take only one command from a rider in each. */
    private static final long COMMAND_GAP_MILLIS = 60;

    private static final int HOLDING_RADIUS = 20;
    private static final int COMMAND_TRIES = 5;

    /** A rider circles its centre. Until the given time, its last turn may not have shown yet. */
    private record Holding(Place centre, long turningUntil) {}

    private final Conversation server;
    private final BroadcastLog log;
    private final Verdicts verdicts;
    private final Map<RiderTrack, Holding> holding = new LinkedHashMap<>();
    private State state = new State("PLAYING");
    private boolean isPlaying = true;
    private long stateMillis;
    private boolean isMirrored;

    Pilot(Conversation server, BroadcastLog log, Verdicts verdicts) {
        this.server = server;
        this.log = log;
        this.verdicts = verdicts;
    }

    /** {@code PLAYING}, or the first other state that followed it. */
    State state() {
        return state;
    }

    boolean isPlaying() {
        return isPlaying;
    }

    /** Notes whether the server's y runs upwards, which makes its clockwise the other way round from ours. */
    void setMirrored(boolean mirrored) {
        isMirrored = mirrored;
    }

    void hold(RiderTrack rider, Place centre) {
        holding.put(rider, new Holding(centre.inside(5 * HOLDING_RADIUS), 0));
    }

    void release(RiderTrack rider) {
        holding.remove(rider);
    }

    /** Waits for a condition, the end of the game or the end of the time, and says whether the condition holds. */
    boolean await(BooleanSupplier condition, long millis) {
        long until = server.millis() + millis;
        while (!condition.getAsBoolean() && isPlaying() && server.millis() < until) {
            server.listen(POLL_MILLIS);
            keepHolding();
            pollState();
        }
        return condition.getAsBoolean();
    }

    /** Gives a command that must not be obeyed twice. It is repeated only if neither a reply nor its effect shows. */
    Optional<String> command(String name, String command, BooleanSupplier hasShown) {
        Optional<String> reply = server.steerOnce(name, command);
        for (int i = 1; i < COMMAND_TRIES && reply.isEmpty() && !await(hasShown, EFFECT_MILLIS); i++) {
            reply = server.steerOnce(name, command);
        }
        return reply;
    }

    void pause(long millis) {
        await(() -> false, millis);
    }

    /** Like {@link #await}, for a trial that is void unless its rider is still seen riding. */
    boolean rideUntil(RiderTrack rider, BooleanSupplier condition, long millis) {
        if (await(() -> condition.getAsBoolean() || log.hasStopped(rider), millis) && condition.getAsBoolean()) {
            return true;
        }
        requireRiding(rider);
        return false;
    }

    void requireRiding(RiderTrack rider) {
        // A rider that has only just crashed looks no different, so this waits to see it move once more.
        long since = server.millis();
        await(() -> rider.lastMoveMillis() > since || log.hasStopped(rider), EFFECT_MILLIS);
        requireBroadcast();
        if (rider.lastMoveMillis() <= since) {
            throw new CannotTryException(rider.name() + " stopped riding first, at " + rider.pixel());
        }
    }

    boolean isBroadcastSilent() {
        return server.millis() - log.lastMillis() > SILENCE_MILLIS;
    }

    void requireBroadcast() {
        if (!isPlaying()) {
            throw new CannotTryException("the game ended first");
        }
        if (isBroadcastSilent()) {
            throw new CannotTryException("the broadcast no longer shows the check's riders");
        }
    }

    void ride(RiderTrack rider, int pixels) {
        Place from = rider.pixel();
        long twiceTheTime = 2000L * pixels / Grid.FRAMES_PER_SECOND;
        if (!rideUntil(rider, () -> rider.pixel().distanceTo(from) >= pixels, EFFECT_MILLIS + twiceTheTime)) {
            throw new CannotTryException(rider.name() + " rides too slowly");
        }
    }

    /** Turns a rider, unless it faces the heading already. */
    void face(RiderTrack rider, Heading target) {
        verdicts.relyOn(Requirement.TURNS);
        for (int turns = 0; turns < 2 && rider.heading() != target; turns++) {
            Heading before = rider.heading();
            command(rider.name(), turnTowards(before, target), () -> rider.heading() != before);
            rideUntil(rider, () -> rider.heading() != before, EFFECT_MILLIS);
        }
        if (rider.heading() != target) {
            throw new CannotTryException(rider.name() + " does not turn as told");
        }
    }

    /** Takes a rider out of the holding pattern, and points it at the farthest edge, half the grid away or more. */
    void faceOpenGround(RiderTrack rider) {
        Holding held = holding.remove(rider);
        if (held != null) {
            pause(held.turningUntil() - server.millis());
        }
        if (verdicts.hasFailed(Requirement.TURNS)) {
            // Speeds and the wall's switch can be tried on whatever ground lies ahead.
            return;
        }
        face(
                rider,
                Stream.of(Heading.values())
                        .max(Comparator.comparingInt(rider.pixel()::room))
                        .orElseThrow());
    }

    /** Repeats {@code GO faster} or {@code GO slower} up to the limit, where a server may as well refuse it. */
    void changeSpeedFully(List<RiderTrack> riders, String command) {
        for (int i = 0; i < SPEED_COMMANDS; i++) {
            riders.forEach(rider -> server.steer(rider.name(), command));
            pause(COMMAND_GAP_MILLIS);
        }
    }

    private String turnTowards(Heading from, Heading to) {
        return (from.clockwise() == to) != isMirrored ? CLOCKWISE : ANTICLOCKWISE;
    }

    private void keepHolding() {
        holding.replaceAll((rider, held) -> {
            Heading heading = rider.heading();
            if (server.millis() < held.turningUntil()
                    || log.hasStopped(rider)
                    || rider.pixel().beyond(held.centre(), heading) < HOLDING_RADIUS) {
                return held;
            }
            boolean isCentreClockwise = held.centre().beyond(rider.pixel(), heading.clockwise()) >= 0;
            Heading inwards = isCentreClockwise ? heading.clockwise() : heading.anticlockwise();
            server.steerOnce(rider.name(), turnTowards(heading, inwards));
            return new Holding(held.centre(), server.millis() + EFFECT_MILLIS);
        });
    }

    private void pollState() {
        if (server.millis() - stateMillis >= STATE_POLL_MILLIS) {
            state = server.state();
            stateMillis = server.millis();
            isPlaying = state.is(Meaning.PLAYING) || (state.is(Meaning.UNCLEAR) && !isBroadcastSilent());
            if (!isPlaying) {
                // The last datagram may follow the change of state. Any after that belong to another game.
                server.listen(2 * STATE_POLL_MILLIS);
                log.stop();
            }
        }
    }
}
