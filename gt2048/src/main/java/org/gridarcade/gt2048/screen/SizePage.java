package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Session;

/** Shows each size of board that fits the window, and starts a game on the one chosen. */
final class SizePage implements Page {
    private static final int MESSAGE_ROWS = 5;

    private final PageController pages;
    private final Session session;
    private int size;
    private String problem = "";

    SizePage(PageController pages, Session session) {
        this.pages = pages;
        this.session = session;
        size = session.boardSize();
    }

    @Override
    public int boardSize(int sizeInPlay) {
        return size;
    }

    @Override
    public void press(Key key) {
        problem = "";
        if (key == Key.Control.ENTER) {
            session.changeSize(size);
            pages.showGame();
        } else if (Character.isDigit(key.letter())) {
            choose(Character.digit(key.letter(), 10));
        } else {
            key.arrowDirection().ifPresentOrElse(this::step, pages::showGame);
        }
    }

    private void step(Direction direction) {
        choose(size + (direction == Direction.UP || direction == Direction.RIGHT ? 1 : -1));
    }

    private void choose(int wanted) {
        if (wanted < GT2048Board.MIN_SIZE || wanted > GT2048Board.MAX_SIZE) {
            problem = "Sizes go from " + GT2048Board.MIN_SIZE + " to " + GT2048Board.MAX_SIZE + ".";
        } else if (!pages.hasRoomFor(wanted)) {
            problem = "Size " + wanted + " needs a window of " + Layout.smallestWindows(wanted) + ".";
        } else {
            size = wanted;
        }
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Palette palette = canvas.palette();
        layout.board().paint(canvas, List.of());
        Panel panel = new Panel(canvas, layout);
        panel.title("Board size", size + " x " + size);
        panel.space();
        panel.reserve(MESSAGE_ROWS, () -> {
            panel.paragraph(
                    size == GT2048Board.STANDARD_SIZE
                            ? "The standard game: its score counts."
                            : "Practice: no score is recorded, and no coach.",
                    palette.text());
            boolean abandons = problem.isEmpty() && session.phase() == Session.Phase.PLAYING;
            panel.paragraph(abandons ? "Enter abandons the game in progress." : problem, palette.accent());
        });
        panel.keys(
                List.of(new Panel.Item("←→", "size"), new Panel.Item("Enter", "play"), new Panel.Item("Esc", "back")));
    }
}
