package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.rules.Walls;
import org.jspecify.annotations.Nullable;

/** One game as a client knows it from the feed. Notices that make no sense for it are passed over. */
public final class GameView {
    private final Timing timing;
    private final List<Rider> riders;
    private final Teams teams;
    private final List<CycleState> cycles;
    private final Walls walls = new Walls();
    private final List<Derez> derezzes = new ArrayList<>();
    private int frame = -1;
    private @Nullable Outcome outcome;

    public GameView(Notice.Start start) {
        timing = start.timing();
        teams = start.teams();
        riders = List.copyOf(start.riders());
        cycles = new ArrayList<>(start.cycles());
    }

    public void apply(Notice notice) {
        if (notice instanceof Notice.Count count) {
            frame = frame < 0 ? -Math.max(1, count.framesLeft()) : frame;
        } else if (notice instanceof Notice.Played played) {
            frame = played.frame().number();
            played.frame().cycles().stream()
                    .filter(cycle -> isRiding(cycle.rider()))
                    .forEach(this::moveTo);
        } else if (notice instanceof Notice.Laid laid && laid.rider() < riders.size()) {
            laid.walls().forEach(wall -> walls.lay(laid.rider(), wall));
        } else if (notice instanceof Notice.Derezzed derezzed) {
            Derez derez = derezzed.derez();
            if (isRiding(derez.rider()) && derez.other() < riders.size()) {
                derezzes.add(derez);
            }
        } else if (notice instanceof Notice.Over over) {
            Optional<Name> winner = over.outcome().winner();
            int score = winner.map(this::numberOf).orElse(OptionalInt.empty()).stream()
                    .map(walls::length)
                    .sum();
            outcome = new Outcome(winner, score, frame + 1, walls.digest());
        }
    }

    /** Within a frame a cycle rides straight, and its wall covers every pixel that it left. */
    private void moveTo(CycleState now) {
        CycleState before = cycles.set(now.rider(), now);
        if (now.wallOn()) {
            walls.lay(now.rider(), new Wall(before.x(), before.y(), now.heading(), before.distanceTo(now)));
        }
    }

    public Timing timing() {
        return timing;
    }

    public Teams teams() {
        return teams;
    }

    /** The riders, in the order of their numbers. */
    public List<Rider> riders() {
        return riders;
    }

    public OptionalInt numberOf(Name name) {
        return IntStream.range(0, riders.size())
                .filter(rider -> riders.get(rider).name().equals(name))
                .findFirst();
    }

    /** The latest frame heard of. During the countdown it is negative, and rises towards 0. */
    public int frame() {
        return frame;
    }

    /** Where a rider's cycle is, or where it derezzed. */
    public CycleState cycle(int rider) {
        return cycles.get(rider);
    }

    /** The cycles that have not derezzed. */
    public List<CycleState> riding() {
        return cycles.stream().filter(cycle -> isRiding(cycle.rider())).toList();
    }

    public boolean isRiding(int rider) {
        return rider < riders.size() && derezzes.stream().noneMatch(derez -> derez.rider() == rider);
    }

    public Walls walls() {
        return walls;
    }

    /** Every derez so far, in time order. */
    public List<Derez> derezzes() {
        return Collections.unmodifiableList(derezzes);
    }

    /** Present once the game is over. Only the winner is the server's word; the figures come from this view. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }
}
