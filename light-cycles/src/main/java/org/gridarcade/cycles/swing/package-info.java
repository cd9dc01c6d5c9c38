/** The window and its screens. */
@NullMarked
package org.gridarcade.cycles.swing;

import org.jspecify.annotations.NullMarked;
