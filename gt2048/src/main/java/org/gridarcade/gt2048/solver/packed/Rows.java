package org.gridarcade.gt2048.solver.packed;

/** What a slide does to each of the 65,536 possible rows, worked out once. */
final class Rows {
    private static final int COUNT = 1 << 16;
    private static final char[] LEFT = new char[COUNT];
    private static final char[] RIGHT = new char[COUNT];
    private static final int[] POINTS = new int[COUNT];
    private static final int[] SUMS = new int[COUNT];
    private static final byte[] HIGHEST = new byte[COUNT];

    static {
        for (int row = 0; row < COUNT; row++) {
            tabulate(row);
        }
    }

    private Rows() {}

    static long slideLeft(long board) {
        return lookUp(LEFT, board);
    }

    static long slideRight(long board) {
        return lookUp(RIGHT, board);
    }

    /** A row earns the same whether it slides left or right. */
    static int points(long board) {
        return total(POINTS, board);
    }

    static int sumOfTiles(long board) {
        return total(SUMS, board);
    }

    static int highestRank(long board) {
        return Math.max(
                Math.max(HIGHEST[row(board, 0)], HIGHEST[row(board, 1)]),
                Math.max(HIGHEST[row(board, 2)], HIGHEST[row(board, 3)]));
    }

    private static int total(int[] table, long board) {
        return table[row(board, 0)] + table[row(board, 1)] + table[row(board, 2)] + table[row(board, 3)];
    }

    private static long lookUp(char[] table, long board) {
        return table[row(board, 0)]
                | ((long) table[row(board, 1)] << 16)
                | ((long) table[row(board, 2)] << 32)
                | ((long) table[row(board, 3)] << 48);
    }

    private static int row(long board, int index) {
        return (int) (board >>> (16 * index)) & 0xFFFF;
    }

    private static void tabulate(int row) {
        int slid = 0;
        int filled = 0;
        int mergeable = 0;
        for (int cell = 0; cell < 4; cell++) {
            int rank = PackedBoard.rank(row, cell);
            if (rank == 0) {
                continue;
            }
            SUMS[row] += 1 << rank;
            HIGHEST[row] = (byte) Math.max(HIGHEST[row], rank);
            if (rank == mergeable && rank < PackedBoard.MAX_RANK) {
                slid += 1 << (4 * (filled - 1));
                POINTS[row] += 2 << rank;
                mergeable = 0;
            } else {
                slid |= rank << (4 * filled++);
                mergeable = rank;
            }
        }
        LEFT[row] = (char) slid;
        RIGHT[(int) PackedBoard.mirror(row)] = (char) PackedBoard.mirror(slid);
    }
}
