/** What a player can learn from the solver: hints, and the review of a game. */
@NullMarked
package org.gridarcade.gt2048.coach;

import org.jspecify.annotations.NullMarked;
