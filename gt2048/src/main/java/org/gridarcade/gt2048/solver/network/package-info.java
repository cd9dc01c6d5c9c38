/** The n-tuple networks that estimate a board's future points and its prospects of a goal, and their files. */
@NullMarked
package org.gridarcade.gt2048.solver.network;

import org.jspecify.annotations.NullMarked;
