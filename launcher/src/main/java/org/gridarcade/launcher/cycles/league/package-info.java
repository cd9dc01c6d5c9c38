/** What a tournament prints and saves. */
@NullMarked
package org.gridarcade.launcher.cycles.league;

import org.jspecify.annotations.NullMarked;
