/** The {@code arcade} command line: parses arguments, offers the menu and wires each game to the outside world. */
@NullMarked
package org.gridarcade.launcher;

import org.jspecify.annotations.NullMarked;
