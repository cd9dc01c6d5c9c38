/** What the solver's commands read and print. */
@NullMarked
package org.gridarcade.launcher.gt2048;

import org.jspecify.annotations.NullMarked;
