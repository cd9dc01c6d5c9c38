/** The text that servers and clients exchange, and the picture of a game that a client builds from it. */
@NullMarked
package org.gridarcade.cycles.protocol;

import org.jspecify.annotations.NullMarked;
