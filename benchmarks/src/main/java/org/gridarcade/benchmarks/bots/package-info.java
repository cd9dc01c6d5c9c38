/** Plays the built-in bots against blind riders, a simulated person and each other, with no server. */
@NullMarked
package org.gridarcade.benchmarks.bots;

import org.jspecify.annotations.NullMarked;
