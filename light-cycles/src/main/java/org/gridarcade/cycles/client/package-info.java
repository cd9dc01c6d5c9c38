/** A Light Cycles client without a user interface, which the window and the bots are built on. */
@NullMarked
package org.gridarcade.cycles.client;

import org.jspecify.annotations.NullMarked;
