package org.gridarcade.cycles.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game, from the start positions to its result. The same starts and commands always give the same game. */
public final class Game {
    private final Timing timing;
    private final Teams teams;
    private final Walls walls = new Walls();
    private final List<Cycle> cycles;
    private final List<Cycle> riding;
    private final List<Derez> derezzes = new ArrayList<>();
    private final Set<Integer> retiring = new HashSet<>();
    private Frame frame;
    private @Nullable Result result;

    /** Begins a game in which everyone rides alone. */
    public Game(List<CycleState> starts, Timing timing) {
        this(starts, timing, Teams.NONE);
    }

    /**
     * Begins a game. Its frame 0, in which nobody moves, is thereby played.
     *
     * @param starts the cycles of riders 0, 1, 2 and so on
     */
    public Game(List<CycleState> starts, Timing timing, Teams teams) {
        boolean numberedInOrder =
                IntStream.range(0, starts.size()).allMatch(i -> starts.get(i).rider() == i);
        if (!numberedInOrder || starts.size() > Grid.MAX_RIDERS) {
            throw new IllegalArgumentException("a game has up to ten riders, numbered in order from 0");
        }
        this.timing = timing;
        this.teams = teams;
        cycles = starts.stream().map(start -> new Cycle(start, 0, timing)).toList();
        riding = new ArrayList<>(cycles);
        frame = new Frame(0, cycles.stream().map(Cycle::state).toList());
    }

    /** Gives a command for the next frame. */
    public OptionalInt steer(int rider, Command command) {
        return steer(rider, command, frame.number() + 1);
    }

    /** Gives a command for a certain frame, as {@link Cycle#steer} describes. */
    public OptionalInt steer(int rider, Command command, int askedFrame) {
        return isRiding(rider) ? cycles.get(rider).steer(command, askedFrame) : OptionalInt.empty();
    }

    /** Takes a rider out of the game: their cycle derezzes in the next frame, before anyone moves. */
    public void retire(int rider) {
        retiring.add(rider);
    }

    /** Plays the next frame, and returns the derezzes in it. */
    public List<Derez> advance() {
        if (result != null) {
            throw new IllegalStateException("the game is over");
        }
        List<Derez> fallen = new Movement(riding, walls).ride(retiring);
        frame = new Frame(frame.number() + 1, riding.stream().map(Cycle::state).toList());
        for (Derez derez : fallen) {
            riding.remove(cycles.get(derez.rider()));
            derezzes.add(derez);
        }
        int frames = frame.number() + 1;
        if (areOneTeam(riding) || (timing.frameLimit() > 0 && frames >= timing.frameLimit())) {
            result = longestWallWins(frames);
        }
        return fallen;
    }

    private boolean areOneTeam(List<Cycle> some) {
        for (Cycle cycle : some) {
            if (!teams.areTogether(cycle.rider(), some.get(0).rider())) {
                return false;
            }
        }
        return true;
    }

    private Result longestWallWins(int frames) {
        int longest = riding.stream()
                .mapToInt(cycle -> walls.length(cycle.rider()))
                .max()
                .orElse(0);
        List<Cycle> leaders = riding.stream()
                .filter(cycle -> walls.length(cycle.rider()) == longest)
                .toList();
        return !leaders.isEmpty() && areOneTeam(leaders)
                ? new Result(OptionalInt.of(leaders.get(0).rider()), longest, frames)
                : new Result(OptionalInt.empty(), 0, frames);
    }

    /** The frame played last. */
    public Frame frame() {
        return frame;
    }

    public Walls walls() {
        return walls;
    }

    /** Every derez so far, in time order. */
    public List<Derez> derezzes() {
        return List.copyOf(derezzes);
    }

    public boolean isRiding(int rider) {
        return riding.contains(cycles.get(rider));
    }

    /** Present once the game is over. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }
}
