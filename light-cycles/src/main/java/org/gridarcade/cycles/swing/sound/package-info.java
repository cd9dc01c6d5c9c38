/** Sound effects, synthesised as they are needed. */
@NullMarked
package org.gridarcade.cycles.swing.sound;

import org.jspecify.annotations.NullMarked;
