/** Reads positions for {@code analyze}: typed text, tables and JSON. */
@NullMarked
package org.gridarcade.launcher.gt2048.positions;

import org.jspecify.annotations.NullMarked;
