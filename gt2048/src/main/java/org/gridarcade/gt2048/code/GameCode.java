package org.gridarcade.gt2048.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;

/** Writes a game as one word, and reads it back. The format is in docs/game-codes.md. */
public final class GameCode {
    /** More than the longest game on the standard board. */
    public static final int MAX_MOVES = 150_000;

    private static final int OWN_BOARD = 1;
    private static final int STOPPED_AT_WIN = 2;
    private static final int MAX_EXPONENT = 30;

    private GameCode() {}

    /** Empty if the game is too long for a code. */
    public static Optional<String> write(GameRecord game) {
        if (game.moves().size() > MAX_MOVES) {
            return Optional.empty();
        }
        GT2048Board start = game.start();
        StringBuilder body = new StringBuilder()
                .append(Base62.fixed(start.size(), 1))
                .append(Base62.fixed((start.isEmpty() ? 0 : OWN_BOARD) | (game.stoppedAtWin() ? STOPPED_AT_WIN : 0), 1))
                .append(Base62.counted(game.seed().value()))
                .append(Base62.counted(game.moves().size()));
        if (!start.isEmpty()) {
            for (GT2048Cell cell : start.cells()) {
                body.append(Base62.fixed(cell.isEmpty() ? 0 : Integer.numberOfTrailingZeros(cell.value()), 1));
            }
        }
        body.append(MoveCoder.encode(Game.start(start, game.seed()), game.moves()));
        return Optional.of(Envelope.seal(body.toString())).filter(code -> code.length() <= Envelope.MAX_LENGTH);
    }

    /**
     * Reads a code as it was pasted: it may be wrapped over lines, quoted, or follow its label.
     *
     * @throws IllegalArgumentException with the cause, in words for the player
     */
    public static GameRecord read(String pasted) {
        Base62 body = new Base62(Envelope.open(pasted));
        try {
            return read(body);
        } catch (IllegalArgumentException impossible) {
            throw new IllegalArgumentException(
                    "the code holds no possible game: " + impossible.getMessage(), impossible);
        }
    }

    private static GameRecord read(Base62 body) {
        GT2048Board empty = new GT2048Board(body.readDigit());
        int flags = (int) atMost(OWN_BOARD | STOPPED_AT_WIN, body.readDigit(), "the flags");
        Seed seed = new Seed(body.readCounted());
        int count = (int) atMost(MAX_MOVES, body.readCounted(), "the number of moves");
        GT2048Board start = (flags & OWN_BOARD) == 0 ? empty : readBoard(empty.size(), body);
        List<Direction> moves = MoveCoder.decode(Game.start(start, seed), count, body);
        return new GameRecord(start, seed, moves, (flags & STOPPED_AT_WIN) != 0);
    }

    private static GT2048Board readBoard(int size, Base62 body) {
        List<GT2048Cell> cells = new ArrayList<>();
        while (cells.size() < size * size) {
            cells.add(GT2048Cell.ofExponent((int) atMost(MAX_EXPONENT, body.readDigit(), "a tile's exponent")));
        }
        return GT2048Board.of(cells);
    }

    private static long atMost(long limit, long number, String what) {
        if (Long.compareUnsigned(number, limit) > 0) {
            throw new IllegalArgumentException("the limit for " + what + " is " + limit);
        }
        return number;
    }
}
