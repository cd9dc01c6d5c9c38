package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Seed;

/** What a game starts from. Two games with the same deal get the same tiles for the same moves. */
record Deal(GT2048Board board, Seed seed) {
    /** Only two random tiles on the standard board can lead to a score. */
    boolean isStandard() {
        return board.isEmpty() && board.size() == GT2048Board.STANDARD_SIZE;
    }
}
