/** Game codes: a whole game as one word. Players keep codes, so nothing here may change what a code means. */
@NullMarked
package org.gridarcade.gt2048.code;

import org.jspecify.annotations.NullMarked;
