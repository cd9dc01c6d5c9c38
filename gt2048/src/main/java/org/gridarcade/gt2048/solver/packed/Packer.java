package org.gridarcade.gt2048.solver.packed;

import java.util.Optional;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;

/**
 * Packs a position, and the boards that follow it, making large tiles smaller where it must. When a rank is missing
 * from a position, all tiles above that gap can be halved: equal tiles stay equal and different ones different, so
 * 65536, 32768, 512 plays much like 8192, 4096, 512.
 */
public final class Packer {
    private static final int SIZE = GT2048Board.STANDARD_SIZE;

    /** Bit n is set if the gap at rank n is closed. */
    private final int closedGaps;

    /** These tiles, one bit for each, are packed as blockers. */
    private final int blockers;

    private Packer(int closedGaps, int blockers) {
        this.closedGaps = closedGaps;
        this.blockers = blockers;
    }

    /** Closes the position's highest gaps until no tile is above the given rank, or no gap is left. */
    public static Packer fitting(GT2048Board position, int highestRank) {
        requireStandardSize(position);
        int tiles = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            tiles |= tile(position, cell);
        }
        int top = rankOf(Integer.highestOneBit(tiles));
        int closedGaps = 0;
        for (int rank = top - 1; rank > 0 && top - Integer.bitCount(closedGaps) > highestRank; rank--) {
            closedGaps |= ~tiles & (1 << rank);
        }
        return new Packer(closedGaps, 0);
    }

    /**
     * Packs the tiles from the given rank up as {@linkplain PackedBoard#BLOCKER blockers}, if the position has just so
     * many of them and no two could merge.
     */
    public static Optional<Packer> withBlockers(GT2048Board position, int lowestRank, int count) {
        requireStandardSize(position);
        int blockers = 0;
        int found = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            if (tile(position, cell) >= 1 << lowestRank) {
                blockers |= tile(position, cell);
                found++;
            }
        }
        return found == count && Integer.bitCount(blockers) == count
                ? Optional.of(new Packer(0, blockers))
                : Optional.empty();
    }

    private static void requireStandardSize(GT2048Board position) {
        if (position.size() != SIZE) {
            throw new IllegalArgumentException("the solver plays on 4 x 4 boards only");
        }
    }

    public long pack(GT2048Board board) {
        long packed = 0;
        for (int cell = 0; cell < PackedBoard.CELLS; cell++) {
            packed |= (long) packedRank(tile(board, cell)) << (4 * cell);
        }
        return packed;
    }

    private int packedRank(int tile) {
        if (tile == 0) {
            return 0;
        }
        if ((tile & blockers) != 0) {
            return PackedBoard.BLOCKER;
        }
        int gapsBelow = Integer.bitCount(closedGaps & (tile - 1));
        return Math.min(rankOf(tile) - gapsBelow, PackedBoard.MAX_RANK);
    }

    private static int tile(GT2048Board board, int cell) {
        return board.cell(new Position(cell / SIZE, cell % SIZE)).value();
    }

    private static int rankOf(int tile) {
        return tile == 0 ? 0 : Integer.numberOfTrailingZeros(tile);
    }
}
