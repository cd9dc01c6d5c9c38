package org.gridarcade.cycles.bot;

import org.gridarcade.cycles.rules.Heading;

/** A straight ride of so many pixels, which may take several frames. */
record Move(Heading heading, int pixels, int speed) {}
