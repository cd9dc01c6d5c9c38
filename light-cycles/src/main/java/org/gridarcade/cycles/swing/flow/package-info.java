/** Where the player is and what they can do there, without a display. */
@NullMarked
package org.gridarcade.cycles.swing.flow;

import org.jspecify.annotations.NullMarked;
