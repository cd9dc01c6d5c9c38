/** Measures the solver by letting it play whole games under the real rules. */
@NullMarked
package org.gridarcade.gt2048.solver.autoplay;

import org.jspecify.annotations.NullMarked;
