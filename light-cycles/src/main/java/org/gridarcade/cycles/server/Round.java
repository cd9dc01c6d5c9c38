package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Wall;

/** One game in a room: the rules' {@link Game}, with the riders' names. */
final class Round {
    /** As many walls as are sure to fit a datagram. */
    private static final int WALLS_PER_NOTICE = 64;

    private final List<Rider> riders;
    private final Schedule schedule;
    private final Game game;

    /** The frame in which each rider derezzed; later than any for those still riding. */
    private final int[] lastFrames;

    Round(List<Rider> riders, Schedule schedule, Random random) {
        this.riders = riders;
        this.schedule = schedule;
        game = new Game(Starts.deal(riders.size(), random), schedule.timing());
        lastFrames = new int[riders.size()];
        Arrays.fill(lastFrames, Integer.MAX_VALUE);
    }

    List<Rider> riders() {
        return riders;
    }

    Schedule schedule() {
        return schedule;
    }

    Frame frame() {
        return game.frame();
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(int rider, Command command, OptionalInt frame) {
        requireRiding(rider);
        return game.steer(rider, command, frame.orElse(frame().number() + 1))
                .orElseThrow(() -> new RequestRefusedException(
                        ReasonCode.TOO_MANY_COMMANDS,
                        command.isTurn() ? "three turns are waiting already" : "too many commands are waiting"));
    }

    void retire(int rider) {
        requireRiding(rider);
        game.retire(rider);
    }

    void retireAll() {
        IntStream.range(0, riders.size()).filter(game::isRiding).forEach(game::retire);
    }

    boolean isRiding(int rider) {
        return game.isRiding(rider);
    }

    private void requireRiding(int rider) {
        if (!isRiding(rider)) {
            throw new RequestRefusedException(
                    ReasonCode.DEREZZED, name(rider) + " has derezzed: wait for the next game");
        }
    }

    List<Derez> advance() {
        List<Derez> derezzes = game.advance();
        derezzes.forEach(derez -> lastFrames[derez.rider()] = frame().number());
        return derezzes;
    }

    /** For each rider, how many derezzed in an earlier frame. A winner on time has outlasted everyone. */
    Map<Name, Integer> ridersOutlasted() {
        Map<Name, Integer> outlasted = new LinkedHashMap<>();
        for (int rider = 0; rider < riders.size(); rider++) {
            int own = lastFrames[rider];
            outlasted.put(name(rider), (int)
                    IntStream.of(lastFrames).filter(other -> other < own).count());
        }
        game.result()
                .ifPresent(result ->
                        result.winner().ifPresent(winner -> outlasted.put(name(winner), riders.size() - 1)));
        return outlasted;
    }

    Optional<Outcome> outcome() {
        return game.result().map(result -> Outcome.of(result, riders, game.walls()));
    }

    Outcome asDraw() {
        return new Outcome(
                Optional.empty(), 0, frame().number() + 1, game.walls().digest());
    }

    /** The riders where they are now, with every wall and derez so far. */
    List<Notice> snapshot() {
        Map<Integer, CycleState> cycles = new TreeMap<>();
        game.derezzes()
                .forEach(derez -> cycles.put(
                        derez.rider(), CycleState.parked(derez.rider(), derez.x(), derez.y(), Heading.NORTH)));
        frame().cycles().forEach(cycle -> cycles.put(cycle.rider(), cycle));
        List<Notice> notices = new ArrayList<>();
        notices.add(new Notice.Start(schedule.timing(), riders, List.copyOf(cycles.values())));
        for (int rider = 0; rider < riders.size(); rider++) {
            List<Wall> walls = game.walls().of(rider);
            for (int from = 0; from < walls.size(); from += WALLS_PER_NOTICE) {
                int to = Math.min(walls.size(), from + WALLS_PER_NOTICE);
                notices.add(new Notice.Laid(rider, List.copyOf(walls.subList(from, to))));
            }
        }
        game.derezzes().forEach(derez -> notices.add(new Notice.Derezzed(derez)));
        return notices;
    }

    String describe(Derez derez) {
        String how = switch (derez.cause()) {
            case EDGE -> "hit the edge";
            case WALL ->
                derez.other() == derez.rider() ? "hit their own wall" : "hit " + name(derez.other()) + "'s wall";
            case CYCLE -> "collided with " + name(derez.other());
            case RETIRED, UNKNOWN -> "was taken out";
        };
        return name(derez.rider()) + " derezzed: " + how + " at " + derez.x() + "," + derez.y();
    }

    private Name name(int rider) {
        return riders.get(rider).name();
    }
}
