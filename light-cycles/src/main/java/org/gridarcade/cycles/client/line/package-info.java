/** How the window and the bots use the feature {@code line}. It is not part of the client's public API. */
@NullMarked
package org.gridarcade.cycles.client.line;

import org.jspecify.annotations.NullMarked;
