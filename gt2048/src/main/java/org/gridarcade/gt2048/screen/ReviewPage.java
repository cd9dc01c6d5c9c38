package org.gridarcade.gt2048.screen;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.coach.ReviewedMove;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Colour;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.paint.Sprite;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Turn;
import org.jspecify.annotations.Nullable;

/** The review of a game: first its progress, then a graph, and one move at a time on its board. */
final class ReviewPage implements Page {
    private static final int GRAPH_ROWS = 6;
    private static final int TIGHT_GRAPH_ROWS = 4;
    private static final int MOVE_ROWS = 4;
    private static final Panel.Item BACK = new Panel.Item("Esc", "back");

    private final PageController pages;
    private final List<Turn> turns;
    private volatile int reviewed;
    private @Nullable Review review;

    /** The index of the move on show. */
    private int selected;

    private ReviewPage(PageController pages, List<Turn> turns) {
        this.pages = pages;
        this.turns = turns;
        selected = turns.size() - 1;
    }

    static ReviewPage start(PageController pages, List<Turn> turns, BackgroundCoach coach) {
        ReviewPage page = new ReviewPage(pages, turns);
        coach.review(turns, done -> page.reviewed = done, page::open);
        return page;
    }

    private void open(Review result) {
        review = result;
        result.turningPoint()
                .or(() -> result.keyMoves().stream().findFirst())
                .ifPresent(move -> selected = result.moves().indexOf(move));
    }

    @Override
    public void press(Key key) {
        Optional<Direction> arrow = key.arrowDirection();
        if (review != null && arrow.isPresent()) {
            selected = step(review, arrow.get());
        } else if (review != null && key == Key.Control.ENTER) {
            pages.playOnFrom(review.moves().get(selected).number());
        } else if (arrow.isEmpty()) {
            pages.showGame();
        }
    }

    /** Left and right go by one move. Up and down go by key moves, and past those to the game's first or last. */
    private int step(Review result, Direction direction) {
        int last = turns.size() - 1;
        IntStream keyMoves = result.keyMoves().stream().mapToInt(result.moves()::indexOf);
        return switch (direction) {
            case LEFT -> Math.max(0, selected - 1);
            case RIGHT -> Math.min(last, selected + 1);
            case UP -> keyMoves.filter(index -> index < selected).max().orElse(0);
            case DOWN -> keyMoves.filter(index -> index > selected).min().orElse(last);
        };
    }

    @Override
    public int boardSize(int sizeInPlay) {
        return GT2048Board.STANDARD_SIZE;
    }

    @Override
    public boolean tick() {
        return review == null;
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Panel panel = new Panel(canvas, layout);
        Palette palette = canvas.palette();
        layout.board().paint(canvas, Sprite.of(turns.get(selected).before().board()));
        panel.title("Review", "");
        if (review == null) {
            progress(panel, palette);
            return;
        }
        ReviewedMove move = review.moves().get(selected);
        boolean turningPoint = review.turningPoint().equals(Optional.of(move));
        panel.line(review.summary(), palette.text());
        panel.space();
        panel.line("Chance of 2048", palette.faint());
        new ChanceGraph(review).draw(panel, palette, layout.spacious() ? GRAPH_ROWS : TIGHT_GRAPH_ROWS, move);
        panel.space();
        panel.reserve(MOVE_ROWS, () -> describe(panel, palette, move, turningPoint));
        panel.space();
        panel.keys(List.of(
                new Panel.Item("←→", "step"),
                new Panel.Item("↑↓", "mistakes"),
                new Panel.Item("Enter", "play on"),
                BACK));
    }

    private void progress(Panel panel, Palette palette) {
        int done = reviewed;
        panel.space();
        panel.line("Move " + done + " of " + turns.size() + "…", palette.text());
        panel.line("━".repeat(Layout.PANEL_COLUMNS * done / turns.size()), palette.accent());
        panel.space();
        panel.keys(List.of(BACK));
    }

    private static void describe(Panel panel, Palette palette, ReviewedMove move, boolean turningPoint) {
        String label = turningPoint ? "turning point" : move.isMistake() ? "mistake" : "";
        panel.line("Move " + move.number(), palette.text(), label, palette.accent());
        outlook(panel, "played ", move.played(), palette.text());
        if (move.isMistake()) {
            outlook(panel, "better ", move.best(), palette.accent());
        } else if (!move.best().figure().equals(move.played().figure())) {
            outlook(panel, "coach  ", move.best(), palette.faint());
        }
        if (turningPoint && !move.isMistake()) {
            panel.line("The new tile was unlucky.", palette.accent());
        }
    }

    private static void outlook(Panel panel, String label, ReviewedMove.Outlook outlook, Colour colour) {
        panel.line(label + TextFormat.of(outlook.direction()), colour, outlook.figure(), colour);
    }
}
