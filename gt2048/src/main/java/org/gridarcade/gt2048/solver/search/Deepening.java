package org.gridarcade.gt2048.solver.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.solver.network.Network;

/** Searches a position again and again, each time deeper, until time is up or more thought would not pay. */
public final class Deepening {
    private static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingDouble(Candidate::value).reversed();

    /** Each round takes about twice as long as all before it. */
    private static final int DEPTH_STEP = 2;

    /** In points: even where the network has been right so far, it is not that exact. */
    private static final double LEAST_DOUBT = 50;

    /** A move that trails by this many doubts is not searched further when time is dear. */
    private static final double HOPELESS = 4;

    private final Expectimax expectimax;
    private final LongSupplier nanoClock;

    public Deepening(Network network, LongSupplier nanoClock) {
        this.expectimax = new Expectimax(network, nanoClock);
        this.nanoClock = nanoClock;
    }

    public Candidate candidate(Direction direction, long after, long points) {
        double value = (double) points + expectimax.estimate(after);
        return new Candidate(direction, after, points, value, value);
    }

    /** The candidates, best first, with their values from the last round that was completed. */
    public List<Candidate> search(List<Candidate> candidates, Effort effort) {
        long start = nanoClock.getAsLong();
        // The first round takes microseconds and sees a loss on the next move, so it is never broken off.
        expectimax.stopAt(start + Long.MAX_VALUE);
        List<Candidate> ranking = candidates.stream().sorted(BEST_FIRST).toList();
        for (int depth = 1; depth <= Expectimax.MAX_DEPTH && !ranking.isEmpty(); depth += DEPTH_STEP) {
            List<Candidate> deeper = searchRound(ranking, depth, effort.isThrifty() && depth > 1);
            if (expectimax.ranOutOfTime()) {
                break;
            }
            ranking = deeper;
            expectimax.stopAt(start + effort.maxNanos());
            long spent = nanoClock.getAsLong() - start;
            if (spent >= effort.maxNanos() || promisedGain(ranking) < effort.pointsPerNano() * (double) spent) {
                break;
            }
        }
        return ranking;
    }

    private List<Candidate> searchRound(List<Candidate> ranking, int depth, boolean skipHopeless) {
        List<Candidate> deeper = new ArrayList<>();
        double best = 0;
        for (Candidate candidate : ranking) {
            boolean skip = skipHopeless && best - candidate.value() > HOPELESS * doubt(ranking.get(0), candidate);
            Candidate searched = skip ? candidate : candidate.expecting(expectimax.value(candidate.after(), depth));
            best = Math.max(best, searched.value());
            deeper.add(searched);
        }
        deeper.sort(BEST_FIRST);
        return deeper;
    }

    /** Roughly the points that another round may win: many where the doubt is great and the runner-up close. */
    private static double promisedGain(List<Candidate> ranking) {
        if (ranking.size() < 2) {
            return 0;
        }
        double doubt = doubt(ranking.get(0), ranking.get(1));
        double clarity = 1 + (ranking.get(0).value() - ranking.get(1).value()) / doubt;
        return doubt / (clarity * clarity * clarity);
    }

    private static double doubt(Candidate leader, Candidate rival) {
        return LEAST_DOUBT + (leader.surprise() + rival.surprise()) / 2;
    }
}
