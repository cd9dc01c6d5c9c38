/** Recordings of games: making them from the feed, checking them against the rules, and playing them back. */
@NullMarked
package org.gridarcade.cycles.replay;

import org.jspecify.annotations.NullMarked;
