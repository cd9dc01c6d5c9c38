/** The server's side of the network: sockets, time and limits. It drives a {@code Server} from one thread. */
@NullMarked
package org.gridarcade.cycles.net;

import org.jspecify.annotations.NullMarked;
