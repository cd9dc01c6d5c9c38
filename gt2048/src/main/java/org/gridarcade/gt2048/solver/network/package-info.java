/** The n-tuple network that estimates a board's future points, and its file. */
@NullMarked
package org.gridarcade.gt2048.solver.network;

import org.jspecify.annotations.NullMarked;
