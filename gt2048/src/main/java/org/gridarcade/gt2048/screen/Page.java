package org.gridarcade.gt2048.screen;

import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;

/** One thing that the player can be doing, which has the whole screen and all the keys. */
interface Page {
    void press(Key key);

    void draw(Canvas canvas, Layout layout);

    /** Called before each frame. Tells whether another is wanted soon, even if no key is pressed. */
    default boolean tick() {
        return false;
    }
}
