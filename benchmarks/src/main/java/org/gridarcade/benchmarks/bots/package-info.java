/** Plays the built-in bots against lazy riders and each other, with no server. */
@NullMarked
package org.gridarcade.benchmarks.bots;

import org.jspecify.annotations.NullMarked;
