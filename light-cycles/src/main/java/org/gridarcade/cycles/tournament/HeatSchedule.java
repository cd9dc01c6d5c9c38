package org.gridarcade.cycles.tournament;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.server.HeatMixer;

/**
 * Decides who rides in each game. Riders are dealt in turn, so that their games differ by at most one, as do the times
 * that a rider has each seat. A {@link HeatMixer} then evens out how often each pair meets.
 */
final class HeatSchedule implements Iterator<Heat> {
    /** Games are planned this many at a time, so that memory does not grow with their number. */
    private static final int BLOCK_GAMES = 1000;

    private static final int SWAPS_TRIED_PER_GAME = 1000;

    private final int riders;
    private final int seats;
    private final int games;
    private final int gamesPerCycle;
    private final Random gameSeeds;
    private final HeatMixer mixer;
    private final Deque<Heat> upcoming = new ArrayDeque<>();
    private int planned;

    HeatSchedule(int riders, int seats, int games, long seed) {
        this.riders = riders;
        this.seats = seats;
        this.games = games;
        gamesPerCycle = gamesPerCycle(riders, seats);
        gameSeeds = new Random(seed);
        mixer = new HeatMixer(riders, new Random(~seed));
    }

    /** The fewest games in which all ride equally often. */
    static int gamesPerCycle(int riders, int seats) {
        return riders
                / BigInteger.valueOf(riders).gcd(BigInteger.valueOf(seats)).intValue();
    }

    @Override
    public boolean hasNext() {
        return !upcoming.isEmpty() || planned < games;
    }

    @Override
    public Heat next() {
        if (upcoming.isEmpty()) {
            planBlock();
        }
        return upcoming.remove();
    }

    private void planBlock() {
        int[][] block = IntStream.range(0, Math.min(BLOCK_GAMES, games - planned))
                .mapToObj(game -> deal(planned + game))
                .toArray(int[][]::new);
        mixer.mix(block, riders > seats ? SWAPS_TRIED_PER_GAME * block.length : 0);
        for (int[] heat : block) {
            planned++;
            upcoming.add(new Heat(
                    planned, gameSeeds.nextLong(), IntStream.of(heat).boxed().toList()));
        }
    }

    /** The next riders in the list. After each cycle all move on by one seat. */
    private int[] deal(long game) {
        return IntStream.range(0, seats)
                .map(seat -> (int) ((game * seats + (seat + game / gamesPerCycle) % seats) % riders))
                .toArray();
    }
}
