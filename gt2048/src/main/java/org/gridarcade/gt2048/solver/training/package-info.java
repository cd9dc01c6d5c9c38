/** Learns the network's weights by playing against chance. */
@NullMarked
package org.gridarcade.gt2048.solver.training;

import org.jspecify.annotations.NullMarked;
