/** The game's main class, and plain mode: a command a line and no escape codes. */
@NullMarked
package org.gridarcade.gt2048.terminal;

import org.jspecify.annotations.NullMarked;
