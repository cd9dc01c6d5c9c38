/** Many games between bots and programs, in lockstep and as fast as they can think. */
@NullMarked
package org.gridarcade.cycles.tournament;

import org.jspecify.annotations.NullMarked;
