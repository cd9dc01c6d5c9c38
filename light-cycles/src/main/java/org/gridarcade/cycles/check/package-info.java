/** Plays a game on anyone's server, and judges it by the fixed requirements. It is not part of the public API. */
@NullMarked
package org.gridarcade.cycles.check;

import org.jspecify.annotations.NullMarked;
