/** Turns a replay into the scenes that a window draws. */
@NullMarked
package org.gridarcade.cycles.playback;

import org.jspecify.annotations.NullMarked;
