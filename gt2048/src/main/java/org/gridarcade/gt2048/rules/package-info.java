/** The rules of 2048 as immutable values, with no input, output or notion of a player. */
@NullMarked
package org.gridarcade.gt2048.rules;

import org.jspecify.annotations.NullMarked;
