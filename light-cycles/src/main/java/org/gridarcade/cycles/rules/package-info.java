/** The rules of Light Cycles: a deterministic simulation with no input, output or clock. */
@NullMarked
package org.gridarcade.cycles.rules;

import org.jspecify.annotations.NullMarked;
