/** Seats, lobby and the life of a game, without sockets, threads or a clock: a driver hands in requests and ticks. */
@NullMarked
package org.gridarcade.cycles.server;

import org.jspecify.annotations.NullMarked;
