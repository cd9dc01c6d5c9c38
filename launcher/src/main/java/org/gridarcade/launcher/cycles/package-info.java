/** The {@code arcade cycles} commands. */
@NullMarked
package org.gridarcade.launcher.cycles;

import org.jspecify.annotations.NullMarked;
