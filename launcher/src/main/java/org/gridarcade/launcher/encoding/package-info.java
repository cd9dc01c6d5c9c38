/** The character sets of the standard streams and of arguments, which both games' commands need. */
@NullMarked
package org.gridarcade.launcher.encoding;

import org.jspecify.annotations.NullMarked;
