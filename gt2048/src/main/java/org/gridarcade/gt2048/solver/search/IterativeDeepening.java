package org.gridarcade.gt2048.solver.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Evaluator;

/** Searches a position again and again, each time deeper, until time is up or more depth would not pay. */
public final class IterativeDeepening {
    private static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingDouble(Candidate::value).reversed();

    /** Each round takes about twice as long as all before it. */
    private static final int DEPTH_STEP = 2;

    /** In points. Values are this uncertain even where the search has so far agreed with the network. */
    private static final double MIN_UNCERTAINTY = 50;

    /** When saving time, a move that trails by this many times the uncertainty is not searched deeper. */
    private static final double HOPELESS_MARGIN = 4;

    private final Evaluator network;
    private final Expectimax expectimax;
    private final LongSupplier nanoClock;

    public IterativeDeepening(Evaluator network, LongSupplier nanoClock) {
        this.network = network;
        this.expectimax = new Expectimax(network, nanoClock);
        this.nanoClock = nanoClock;
    }

    public Candidate candidate(Direction direction, long after, long points) {
        double reward = network.reward(points);
        double value = reward + expectimax.estimate(after);
        return new Candidate(direction, after, reward, value, value);
    }

    /** The candidates, best first, with their values from the last round that was completed. */
    public List<Candidate> search(List<Candidate> candidates, SearchBudget budget) {
        long start = nanoClock.getAsLong();
        // The first round takes microseconds and sees a loss on the next move, so it is never broken off.
        expectimax.stopAt(start + Long.MAX_VALUE);
        List<Candidate> ranking = candidates.stream().sorted(BEST_FIRST).toList();
        for (int depth = 1; depth <= Expectimax.MAX_DEPTH && !ranking.isEmpty(); depth += DEPTH_STEP) {
            List<Candidate> deeper = searchRound(ranking, depth, budget.savesTime() && depth > 1);
            if (expectimax.ranOutOfTime()) {
                break;
            }
            ranking = deeper;
            expectimax.stopAt(start + budget.maxNanos());
            long spent = nanoClock.getAsLong() - start;
            if (spent >= budget.maxNanos() || expectedGain(ranking) < budget.pointsPerNano() * (double) spent) {
                break;
            }
        }
        return ranking;
    }

    private List<Candidate> searchRound(List<Candidate> ranking, int depth, boolean skipHopeless) {
        List<Candidate> deeper = new ArrayList<>();
        double best = 0;
        for (Candidate candidate : ranking) {
            boolean skip =
                    skipHopeless && best - candidate.value() > HOPELESS_MARGIN * uncertainty(ranking.get(0), candidate);
            Candidate searched =
                    skip ? candidate : candidate.withFuturePoints(expectimax.value(candidate.after(), depth));
            best = Math.max(best, searched.value());
            deeper.add(searched);
        }
        deeper.sort(BEST_FIRST);
        return deeper;
    }

    /** Roughly the points that another round may win: many where the values are uncertain and close. */
    private static double expectedGain(List<Candidate> ranking) {
        if (ranking.size() < 2) {
            return 0;
        }
        double uncertainty = uncertainty(ranking.get(0), ranking.get(1));
        double separation = 1 + (ranking.get(0).value() - ranking.get(1).value()) / uncertainty;
        return uncertainty / (separation * separation * separation);
    }

    private static double uncertainty(Candidate leader, Candidate rival) {
        return MIN_UNCERTAINTY + (leader.estimateError() + rival.estimateError()) / 2;
    }
}
