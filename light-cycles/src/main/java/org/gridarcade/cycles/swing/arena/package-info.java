/** Paints a scene as a neon arena, on a screen or without one. */
@NullMarked
package org.gridarcade.cycles.swing.arena;

import org.jspecify.annotations.NullMarked;
