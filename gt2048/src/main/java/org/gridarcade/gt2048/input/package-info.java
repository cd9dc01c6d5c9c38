/** Turns typed lines and key presses into the player's commands. */
@NullMarked
package org.gridarcade.gt2048.input;

import org.jspecify.annotations.NullMarked;
