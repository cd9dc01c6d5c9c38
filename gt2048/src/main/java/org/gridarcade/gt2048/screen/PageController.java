package org.gridarcade.gt2048.screen;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.paint.TileSize;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Options;
import org.gridarcade.gt2048.session.Session;

/** The full screen without the terminal: keys go in, frames come out, and the pages take turns. */
final class PageController {
    private final Session session;
    private final BackgroundCoach coach;
    private final GamePage game;
    private Page page;
    private DisplaySettings settings;
    private int columns;
    private int rows;
    private boolean open = true;

    PageController(Options options, DisplaySettings settings, BackgroundCoach coach, LongSupplier millisClock) {
        this.settings = settings;
        this.coach = coach;
        DisplayState display = new DisplayState(millisClock);
        GT2048Board board = options.board().orElseGet(() -> new GT2048Board(options.size()));
        session = new Session(board, options.seedOrRandom(), display);
        game = new GamePage(this, session, display, coach);
        options.user().ifPresent(session::play);
        page = options.user().isPresent() ? game : new LoginPage(this, session);
        coach.onFailure(reason -> {
            showGame();
            game.coachFailed(reason);
        });
    }

    void resize(int newColumns, int newRows) {
        columns = newColumns;
        rows = newRows;
    }

    /** While the board cannot be seen, no key can spoil the game. */
    void press(Key key) {
        if (layout().isPresent()) {
            page.press(key);
        }
    }

    boolean tick() {
        return layout().isPresent() && page.tick();
    }

    Canvas draw() {
        Canvas canvas = new Canvas(columns, rows, settings);
        layout().ifPresentOrElse(layout -> page.draw(canvas, layout), () -> drawTooSmall(canvas));
        return canvas;
    }

    void show(Page next) {
        page = next;
    }

    void showGame() {
        coach.cancel();
        page = game;
    }

    DisplaySettings settings() {
        return settings;
    }

    void changeSettings(DisplaySettings next) {
        settings = next;
    }

    boolean isOpen() {
        return open;
    }

    void close() {
        open = false;
    }

    private Optional<Layout> layout() {
        return Layout.fit(session.boardSize(), columns, rows);
    }

    private void drawTooSmall(Canvas canvas) {
        int size = session.boardSize();
        List<String> lines = TextFormat.wrap(
                "Window too small: it is %sx%s, and needs %sx%s. Enlarge it, or quit with Ctrl-C and use --plain."
                        .formatted(
                                columns,
                                rows,
                                Layout.columnsFor(size, TileSize.SMALL),
                                Layout.rowsFor(size, TileSize.SMALL)),
                columns);
        int row = Math.max(0, (rows - lines.size()) / 2);
        for (String line : lines) {
            canvas.centre(row++, line, canvas.palette().text());
        }
    }
}
