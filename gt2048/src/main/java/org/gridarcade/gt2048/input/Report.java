package org.gridarcade.gt2048.input;

import java.util.Optional;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Position;

/** A line in which the player tells the coach what happened in a game that they play elsewhere. */
public sealed interface Report {
    /** A move, whose new tile is still to be told. */
    record Moved(Direction move) implements Report {}

    /** A new tile. Without a move, it follows the one just told, or else the hint. */
    record NewTile(Optional<Direction> move, Position place, GT2048Cell tile) implements Report {}

    /** Puts one cell right. */
    record Correction(Position place, GT2048Cell cell) implements Report {}

    /** Text that is to be read as a board, or as one row of it. */
    record Cells(String text) implements Report {}

    /** A command of the game, such as undo, or an invalid line. */
    record Other(Command command) implements Report {}

    /** A cell's name: its column from a to d, and its row from 1 at the top. */
    static String name(Position place) {
        return Character.toString('a' + place.column()) + (place.row() + 1);
    }
}
