/** The files that Light Cycles keeps for its users. */
@NullMarked
package org.gridarcade.cycles.store;

import org.jspecify.annotations.NullMarked;
