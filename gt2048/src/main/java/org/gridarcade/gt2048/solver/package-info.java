/** Rates the moves of a 4 × 4 position. It is given boards only, never a game's seed. */
@NullMarked
package org.gridarcade.gt2048.solver;

import org.jspecify.annotations.NullMarked;
