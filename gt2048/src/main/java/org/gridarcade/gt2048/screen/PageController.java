package org.gridarcade.gt2048.screen;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.ScoreLines;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.session.CodeLines;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;

/** Holds the current page, passes keys to it and draws it. It needs no terminal, so tests can drive it. */
final class PageController {
    private final Session session;
    private final BackgroundCoach coach;
    private final GamePage game;
    private final Set<GameRecord> coded = new LinkedHashSet<>();
    private Page page;
    private DisplaySettings settings;
    private int columns;
    private int rows;
    private boolean pasting;
    private boolean open = true;

    PageController(Session session, DisplayState display, DisplaySettings settings, BackgroundCoach coach) {
        this.session = session;
        this.settings = settings;
        this.coach = coach;
        game = new GamePage(this, session, display, coach);
        page = session.phase() == Phase.LOGIN ? new LoginPage(this, session) : game;
        coach.onFailure(reason -> {
            showGame();
            game.coachFailed(reason);
        });
    }

    void resize(int newColumns, int newRows) {
        columns = newColumns;
        rows = newRows;
    }

    /** Keys are ignored while the window is too small, so that nobody moves without seeing the board. */
    void press(Key key) {
        if (key == Key.Control.PASTE_START || key == Key.Control.PASTE_END) {
            pasting = key == Key.Control.PASTE_START;
        } else if (!pasting && layout().isPresent()) {
            page.press(key);
        } else if (pasting && key instanceof Key.Typed character) {
            page.paste(character);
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

    /** Returns to the board, to practise from this move of the reviewed game. */
    void playOnFrom(int moveNumber) {
        showGame();
        game.playOnFrom(moveNumber);
    }

    void showCode() {
        GameRecord record = session.record();
        coded.add(record);
        show(new CodePage(this, record));
    }

    /** What stays on the terminal: the scores, each code that was asked for, and that of a game in progress. */
    List<String> lastLines() {
        List<String> lines = new ArrayList<>(ScoreLines.of(session.ranking()));
        if (!lines.isEmpty()) {
            lines.add(0, "Best scores");
        }
        Set<GameRecord> games = new LinkedHashSet<>(coded);
        if (session.hasGameInProgress()) {
            games.add(session.record());
        }
        for (GameRecord record : games) {
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(CodeLines.of(record));
        }
        return lines;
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

    boolean hasRoomFor(int boardSize) {
        return Layout.fit(boardSize, columns, rows).isPresent();
    }

    private int shownBoardSize() {
        return page.boardSize(session.boardSize());
    }

    private Optional<Layout> layout() {
        return Layout.fit(shownBoardSize(), columns, rows);
    }

    private void drawTooSmall(Canvas canvas) {
        List<String> lines = TextFormat.wrap(
                "Window too small: it is %sx%s, and needs %s. Enlarge it, or quit with Ctrl-C and use --plain."
                        .formatted(columns, rows, Layout.smallestWindows(shownBoardSize())),
                columns);
        int row = Math.max(0, (rows - lines.size()) / 2);
        for (String line : lines) {
            canvas.centre(row++, line, canvas.palette().text());
        }
    }
}
