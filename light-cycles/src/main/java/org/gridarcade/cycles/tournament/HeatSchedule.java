package org.gridarcade.cycles.tournament;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Decides who rides in each game. Riders are dealt in turn, so that their games differ by at most one, as do the times
 * that a rider has each seat. Hill climbing then evens out how often each pair meets, by swapping the riders of one
 * seat between two games, which keeps both counts.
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
    private final Random swaps;
    private final int[][] meetings;
    private final Deque<Heat> upcoming = new ArrayDeque<>();
    private int planned;

    HeatSchedule(int riders, int seats, int games, long seed) {
        this.riders = riders;
        this.seats = seats;
        this.games = games;
        gamesPerCycle = gamesPerCycle(riders, seats);
        gameSeeds = new Random(seed);
        swaps = new Random(~seed);
        meetings = new int[riders][riders];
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
        for (int[] heat : block) {
            countMeetings(heat);
        }
        int tries = riders > seats ? SWAPS_TRIED_PER_GAME * block.length : 0;
        for (int i = 0; i < tries; i++) {
            swapUnlessWorse(
                    block[swaps.nextInt(block.length)], block[swaps.nextInt(block.length)], swaps.nextInt(seats));
        }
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

    private void countMeetings(int[] heat) {
        for (int seat = 0; seat < seats; seat++) {
            for (int other = 0; other < seat; other++) {
                addMeetings(heat[seat], heat[other], 1);
            }
        }
    }

    private void swapUnlessWorse(int[] first, int[] second, int seat) {
        int fromFirst = first[seat];
        int fromSecond = second[seat];
        if (isIn(second, fromFirst) || isIn(first, fromSecond)) {
            return;
        }
        if (replace(first, seat, fromSecond) + replace(second, seat, fromFirst) > 0) {
            replace(first, seat, fromFirst);
            replace(second, seat, fromSecond);
        }
    }

    private static boolean isIn(int[] heat, int rider) {
        for (int seated : heat) {
            if (seated == rider) {
                return true;
            }
        }
        return false;
    }

    /** Reassigns a seat, and returns the change in the sum of squared meetings: lower is more even. */
    private long replace(int[] heat, int seat, int rider) {
        long change = 0;
        for (int other = 0; other < seats; other++) {
            if (other != seat) {
                change += addMeetings(heat[seat], heat[other], -1) + addMeetings(rider, heat[other], 1);
            }
        }
        heat[seat] = rider;
        return change;
    }

    /** Returns the change in the square of the pair's meetings. */
    private long addMeetings(int rider, int opponent, int count) {
        long before = meetings[rider][opponent];
        meetings[rider][opponent] += count;
        meetings[opponent][rider] += count;
        return count * (2 * before + count);
    }
}
