/** Learns the networks' weights by playing many games. */
@NullMarked
package org.gridarcade.gt2048.solver.training;

import org.jspecify.annotations.NullMarked;
