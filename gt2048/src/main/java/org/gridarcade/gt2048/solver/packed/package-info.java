/** The 4 × 4 rules again, on a board that fits in one register. */
@NullMarked
package org.gridarcade.gt2048.solver.packed;

import org.jspecify.annotations.NullMarked;
