/** The window: its screens, its keys, and the flow between them. */
@NullMarked
package org.gridarcade.cycles.swing;

import org.jspecify.annotations.NullMarked;
