package org.gridarcade.gt2048.screen;

import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;

/** One screenful, such as the board or the scores. The current page gets every key. */
interface Page {
    void press(Key key);

    /** Pasted text never runs as commands, so only a page with a text field takes it. */
    default void paste(Key.Typed character) {}

    void draw(Canvas canvas, Layout layout);

    /** The size of the board to make room for. */
    default int boardSize(int sizeInPlay) {
        return sizeInPlay;
    }

    /** Called before each frame. Tells whether another is wanted soon, even if no key is pressed. */
    default boolean tick() {
        return false;
    }
}
