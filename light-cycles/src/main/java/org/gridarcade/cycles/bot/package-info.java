/** The built-in bots. They see only what a player sees, and count their effort in work, never in time. */
@NullMarked
package org.gridarcade.cycles.bot;

import org.jspecify.annotations.NullMarked;
