/** Splits the protocol's lines into words. It is apart from {@code protocol} to stay out of the public API. */
@NullMarked
package org.gridarcade.cycles.text;

import org.jspecify.annotations.NullMarked;
