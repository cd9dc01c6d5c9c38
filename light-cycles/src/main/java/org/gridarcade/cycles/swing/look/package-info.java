/** The colours, type and plain parts that the screens are built from. */
@NullMarked
package org.gridarcade.cycles.swing.look;

import org.jspecify.annotations.NullMarked;
