/** The flow from login through game after game, shared by plain mode and the full screen. */
@NullMarked
package org.gridarcade.gt2048.session;

import org.jspecify.annotations.NullMarked;
