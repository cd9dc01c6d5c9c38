package org.gridarcade.gt2048.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Slide;
import org.gridarcade.gt2048.solver.network.EndgameNetwork;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.packed.Packer;
import org.gridarcade.gt2048.solver.search.Candidate;
import org.gridarcade.gt2048.solver.search.IterativeDeepening;
import org.gridarcade.gt2048.solver.search.SearchBudget;
import org.gridarcade.gt2048.solver.search.TimeBank;
import org.jspecify.annotations.Nullable;

/** Rates the moves of 4 × 4 positions. Each thread needs its own solver; all share one copy of the weights. */
public final class Solver {
    private static final double NANOS_PER_MILLI = 1e6;

    private final IterativeDeepening mainSearch;
    private @Nullable IterativeDeepening endgameSearch;
    private final LongSupplier nanoClock;
    private final TimeBank bank = new TimeBank();

    /** A solver that measures its thinking time by the given clock. */
    public Solver(Network network, LongSupplier nanoClock) {
        this.mainSearch = new IterativeDeepening(network, nanoClock);
        this.nanoClock = nanoClock;
    }

    /** A solver with the weights that come with the game. The first call reads them. */
    public static Solver load() {
        return new Solver(Network.shipped(), System::nanoTime);
    }

    /**
     * Looks equally far ahead after every move, for at most the given time.
     *
     * @throws IllegalArgumentException if the board is not 4 × 4
     */
    public Advice advise(GT2048Board board, double thinkMillis) {
        return rate(board, SearchBudget.fixed(nanos(thinkMillis)));
    }

    /**
     * Like {@link #advise}, but stronger over a game: the time is a mean over all calls. What easy positions and
     * plainly bad moves do not need is saved for the close decisions.
     */
    public Advice adviseAtPace(GT2048Board board, double meanMillis) {
        long start = nanoClock.getAsLong();
        Advice advice = rate(board, bank.deposit(nanos(meanMillis)));
        bank.withdraw(nanoClock.getAsLong() - start);
        return advice;
    }

    private Advice rate(GT2048Board board, SearchBudget budget) {
        return Packer.withBlockers(board, EndgameNetwork.GOAL_RANK, EndgameNetwork.BLOCKERS)
                .map(packer -> rate(board, packer, endgameSearch(), budget))
                .orElseGet(() -> rate(board, Packer.fitting(board, Network.HIGHEST_FAMILIAR_RANK), mainSearch, budget));
    }

    /** Made at first use, so that the many games that never get so far do not load its network. */
    private IterativeDeepening endgameSearch() {
        if (endgameSearch == null) {
            endgameSearch = new IterativeDeepening(EndgameNetwork.shipped(), nanoClock);
        }
        return endgameSearch;
    }

    /** The first move is made by the real rules, so it is exact however large the tiles are. */
    private static Advice rate(GT2048Board board, Packer packer, IterativeDeepening deepening, SearchBudget budget) {
        List<Candidate> candidates = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Slide slide = board.slide(direction);
            if (slide.changedBoard()) {
                candidates.add(deepening.candidate(direction, packer.pack(slide.board()), slide.points()));
            }
        }
        return new Advice(deepening.search(candidates, budget).stream()
                .map(candidate -> new Rating(candidate.direction(), candidate.value()))
                .toList());
    }

    private static long nanos(double millis) {
        return (long) (millis * NANOS_PER_MILLI);
    }
}
