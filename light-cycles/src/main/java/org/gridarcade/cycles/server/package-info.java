/** Sessions, rooms and their rounds, without sockets, threads or a clock: a driver hands in requests and ticks. */
@NullMarked
package org.gridarcade.cycles.server;

import org.jspecify.annotations.NullMarked;
