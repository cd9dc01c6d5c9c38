/** Addresses and network interfaces, for both server and client. */
@NullMarked
package org.gridarcade.cycles.lan;

import org.jspecify.annotations.NullMarked;
