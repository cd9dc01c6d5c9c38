/** Which key does what, how that is shown, and how it is remembered. */
@NullMarked
package org.gridarcade.cycles.swing.keys;

import org.jspecify.annotations.NullMarked;
