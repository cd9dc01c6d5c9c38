/** Full-screen play: the terminal, and a page for each thing that the player can be doing. */
@NullMarked
package org.gridarcade.gt2048.screen;

import org.jspecify.annotations.NullMarked;
