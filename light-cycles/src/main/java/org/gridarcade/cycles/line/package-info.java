/** The requests and notices of the feature {@code line}, and the picture that a client builds from them. */
@NullMarked
package org.gridarcade.cycles.line;

import org.jspecify.annotations.NullMarked;
