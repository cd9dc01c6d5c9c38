package org.gridarcade.gt2048.solver.network;

import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.gt2048.solver.packed.PackedBoard;

/** A tile to play for. Each has its own {@link GoalNetwork}, for the way there from the goal before it. */
public enum Goal {
    TILE_2048(11),
    TILE_4096(12),
    TILE_8192(13),
    TILE_16384(14);

    private final int rank;

    Goal(int rank) {
        this.rank = rank;
    }

    /** Empty if the tile is no goal. */
    public static Optional<Goal> of(int tile) {
        return Stream.of(values()).filter(goal -> goal.tile() == tile).findFirst();
    }

    /** The goal whose tile is written so, if any. */
    public static Optional<Goal> named(String tile) {
        return Stream.of(values())
                .filter(goal -> String.valueOf(goal.tile()).equals(tile))
                .findFirst();
    }

    /** The lowest goal above this tile; empty from 16384 on. */
    public static Optional<Goal> above(int tile) {
        return Stream.of(values()).filter(goal -> goal.tile() > tile).findFirst();
    }

    public int rank() {
        return rank;
    }

    public int tile() {
        return 1 << rank;
    }

    /** Whether a packed board has this tile or a larger one. */
    public boolean isMadeOn(long board) {
        return PackedBoard.hasRankAtLeast(board, rank);
    }

    /** The tile from which the way to this goal starts: the goal before it, or 0. */
    public int startTile() {
        return this == TILE_2048 ? 0 : tile() / 2;
    }
}
