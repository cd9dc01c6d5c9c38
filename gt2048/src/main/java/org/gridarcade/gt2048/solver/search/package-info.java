/** Expectimax search, and the decision how long to search. */
@NullMarked
package org.gridarcade.gt2048.solver.search;

import org.jspecify.annotations.NullMarked;
