/** Measurements of speed and memory. Nothing here is shipped, and all traffic stays on loopback. */
@NullMarked
package org.gridarcade.benchmarks;

import org.jspecify.annotations.NullMarked;
