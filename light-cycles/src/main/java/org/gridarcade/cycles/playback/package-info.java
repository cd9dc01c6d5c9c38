/** Turns a replay into the scenes that a window draws, and says where in them to look. */
@NullMarked
package org.gridarcade.cycles.playback;

import org.jspecify.annotations.NullMarked;
