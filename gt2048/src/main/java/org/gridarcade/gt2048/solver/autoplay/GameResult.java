package org.gridarcade.gt2048.solver.autoplay;

import org.gridarcade.gt2048.rules.Seed;

/** How one game ended, and how long it took. */
public record GameResult(Seed seed, long points, int largestTile, int moves, long nanos) {}
