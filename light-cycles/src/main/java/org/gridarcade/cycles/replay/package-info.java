/** Recordings of games: making them from the feed, reading them, and running them through the rules again. */
@NullMarked
package org.gridarcade.cycles.replay;

import org.jspecify.annotations.NullMarked;
