package org.gridarcade.gt2048.code;

import static org.gridarcade.gt2048.code.Base62.BASE;
import static org.gridarcade.gt2048.code.MoveModel.SLOTS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.gridarcade.gt2048.code.MoveModel.Prediction;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.Game;

/**
 * Packs moves into digits by range asymmetric numeral systems (rANS): a move takes as many bits as the {@link
 * MoveModel} finds it surprising, and a forced move takes none. Both sides play the game as they go.
 */
final class MoveCoder {
    private static final int STATE_DIGITS = 5;

    /** The least number of five digits. The state never has fewer between moves. */
    private static final long LOWEST_STATE = (long) SLOTS * SLOTS;

    private final MoveModel model = new MoveModel();
    private Game game;

    private MoveCoder(Game start) {
        game = start;
    }

    static String encode(Game start, List<Direction> moves) {
        MoveCoder coder = new MoveCoder(start);
        // rANS is a stack: the move that is packed last is read first.
        Deque<Prediction> lastFirst = new ArrayDeque<>();
        moves.forEach(move -> lastFirst.push(coder.play(prediction -> prediction.move() == move)));
        StringBuilder reversed = new StringBuilder();
        long state = LOWEST_STATE;
        for (Prediction move : lastFirst) {
            for (; state >= LOWEST_STATE / SLOTS * BASE * move.share(); state /= BASE) {
                reversed.append(Base62.fixed(state % BASE, 1));
            }
            state = state / move.share() * SLOTS + move.firstSlot() + state % move.share();
        }
        return Base62.fixed(state, STATE_DIGITS) + reversed.reverse();
    }

    /** Reads the rest of the digits. Throws an {@link IllegalArgumentException} unless they are this many moves. */
    static List<Direction> decode(Game start, int count, Base62 digits) {
        MoveCoder coder = new MoveCoder(start);
        List<Direction> moves = new ArrayList<>();
        long state = digits.readFixed(STATE_DIGITS);
        while (moves.size() < count) {
            long slot = state % SLOTS;
            Prediction move = coder.play(prediction -> slot < prediction.firstSlot() + prediction.share());
            moves.add(move.move());
            state = state / SLOTS * move.share() + slot - move.firstSlot();
            while (state < LOWEST_STATE) {
                state = state * BASE + digits.readDigit();
            }
        }
        if (state != LOWEST_STATE || !digits.isAtEnd()) {
            throw new IllegalArgumentException("digits are left over");
        }
        return moves;
    }

    /** Plays the first possible move that passes the test. */
    private Prediction play(Predicate<Prediction> test) {
        List<Prediction> possible = model.predict(game.board());
        Prediction played = possible.stream()
                .filter(test)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("move " + (game.moves() + 1) + " is not possible"));
        model.learn(possible, played);
        game = game.continued().move(played.move());
        return played;
    }
}
