/** Boards and text as coloured cells, and those cells as escape codes. Nothing here reads a key or a clock. */
@NullMarked
package org.gridarcade.gt2048.paint;

import org.jspecify.annotations.NullMarked;
