package org.gridarcade.cycles.bot;

import java.util.Random;

/** Rides straight until something is in the way. */
record Wanderer(Random random, int speed) {}
