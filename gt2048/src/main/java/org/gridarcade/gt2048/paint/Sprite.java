package org.gridarcade.gt2048.paint;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Position;

/**
 * A tile as it is drawn at one moment.
 *
 * @param row with a fraction while it slides, like {@code column}
 * @param growth how many pixels larger than usual it is on each side; negative while it appears
 */
public record Sprite(int value, double row, double column, int growth) {
    /** The tiles of a board at rest. */
    public static List<Sprite> of(GT2048Board board) {
        List<Sprite> sprites = new ArrayList<>();
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                GT2048Cell cell = board.cell(new Position(row, column));
                if (!cell.isEmpty()) {
                    sprites.add(new Sprite(cell.value(), row, column, 0));
                }
            }
        }
        return sprites;
    }

    Position position() {
        return new Position((int) row, (int) column);
    }
}
