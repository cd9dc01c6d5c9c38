package org.gridarcade.gt2048.solver.search;

/**
 * The values of recently searched boards. Many lines lead to the same board, and the next position's search covers
 * much of this one's. A new entry always replaces the old one, so nothing ever needs clearing.
 */
final class TranspositionTable {
    /** Stands for a board that is not in the table. Real values are never negative. */
    static final float UNKNOWN = -1;

    private static final int SLOT_BITS = 17;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    /** A board, then its depth and value: side by side, so that a look-up touches memory once. */
    private final long[] slots = new long[2 << SLOT_BITS];

    /** The board's value if it was searched at least this deep. */
    float get(long board, int depth) {
        int slot = slotOf(board);
        long entry = slots[slot + 1];
        return slots[slot] == board && (entry >>> Integer.SIZE) >= depth ? Float.intBitsToFloat((int) entry) : UNKNOWN;
    }

    void put(long board, int depth, float value) {
        int slot = slotOf(board);
        slots[slot] = board;
        slots[slot + 1] = ((long) depth << Integer.SIZE) | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }

    private static int slotOf(long board) {
        return 2 * (int) (((board ^ (board >>> 29)) * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
    }
}
