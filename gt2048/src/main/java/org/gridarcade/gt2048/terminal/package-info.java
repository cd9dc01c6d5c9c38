/** GT 2048 in a terminal: the flow from game to game, and the plain text that drives it. */
@NullMarked
package org.gridarcade.gt2048.terminal;

import org.jspecify.annotations.NullMarked;
