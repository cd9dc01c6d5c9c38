/** Plays for a tile rather than for points: the chance of making it, the habit, and wins and losses that are sure. */
@NullMarked
package org.gridarcade.gt2048.solver.goal;

import org.jspecify.annotations.NullMarked;
