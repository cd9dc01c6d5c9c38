package org.gridarcade.cycles.rules;

import java.util.List;

/**
 * Where the cycles stand after one frame. A cycle that derezzed is in that frame, on its last pixel, and in none after.
 *
 * @param number counted from 0, the frame in which nobody moves
 */
public record Frame(int number, List<CycleState> cycles) {
    public Frame {
        cycles = List.copyOf(cycles);
    }
}
