/** Players and their best scores, held in memory only. */
@NullMarked
package org.gridarcade.gt2048.scores;

import org.jspecify.annotations.NullMarked;
