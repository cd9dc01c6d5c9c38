/** A server in the same process as its one client, for games against bots. */
@NullMarked
package org.gridarcade.cycles.solo;

import org.jspecify.annotations.NullMarked;
