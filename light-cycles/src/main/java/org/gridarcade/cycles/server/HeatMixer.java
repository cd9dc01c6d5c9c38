package org.gridarcade.cycles.server;

import java.util.Random;

/**
 * Evens out how often each pair of riders meets, for tournaments and for a room's match. It climbs hills by swapping
 * the riders of one seat between two heats, which changes nobody's number of heats, nor of times in each seat.
 */
public final class HeatMixer {
    /** In a heat, a seat that is not the mixer's to fill. */
    static final int NOBODY = -1;

    private final int[][] meetings;
    private final Random random;

    /** Riders are numbered from 0. A heat is the rider of each seat. */
    public HeatMixer(int riders, Random random) {
        meetings = new int[riders][riders];
        this.random = random;
    }

    /** Notes a heat that can no longer be changed. */
    void count(int[] heat) {
        for (int seat = 0; seat < heat.length; seat++) {
            for (int other = 0; other < seat; other++) {
                addMeetings(heat[seat], heat[other], 1);
            }
        }
    }

    /** Rearranges heats of one size, in view of all that came before. */
    public void mix(int[][] heats, int swapsTried) {
        for (int[] heat : heats) {
            count(heat);
        }
        for (int i = 0; i < swapsTried; i++) {
            swapUnlessWorse(
                    heats[random.nextInt(heats.length)],
                    heats[random.nextInt(heats.length)],
                    random.nextInt(heats[0].length));
        }
    }

    private void swapUnlessWorse(int[] first, int[] second, int seat) {
        int fromFirst = first[seat];
        int fromSecond = second[seat];
        if (fromFirst == NOBODY || fromSecond == NOBODY || isIn(second, fromFirst) || isIn(first, fromSecond)) {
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
        for (int other = 0; other < heat.length; other++) {
            if (other != seat) {
                change += addMeetings(heat[seat], heat[other], -1) + addMeetings(rider, heat[other], 1);
            }
        }
        heat[seat] = rider;
        return change;
    }

    /** Returns the change in the square of the pair's meetings. */
    private long addMeetings(int rider, int opponent, int count) {
        if (rider == NOBODY || opponent == NOBODY) {
            return 0;
        }
        long before = meetings[rider][opponent];
        meetings[rider][opponent] += count;
        meetings[opponent][rider] += count;
        return count * (2 * before + count);
    }
}
