package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.coach.Review;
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

/** The coach's verdict on a game: first its progress, then the costliest mistakes, each on its board. */
final class ReviewPage implements Page {
    private static final int MISTAKE_ROWS = 6;
    private static final int VERDICT_ROWS = 3;

    private final PageController pages;
    private final List<Turn> turns;
    private volatile int reviewed;
    private @Nullable Review review;
    private int selected;

    private ReviewPage(PageController pages, List<Turn> turns) {
        this.pages = pages;
        this.turns = turns;
    }

    static ReviewPage start(PageController pages, List<Turn> turns, BackgroundCoach coach) {
        ReviewPage page = new ReviewPage(pages, turns);
        coach.review(turns, done -> page.reviewed = done, result -> page.review = result);
        return page;
    }

    @Override
    public void press(Key key) {
        key.arrowDirection().ifPresentOrElse(this::select, pages::showGame);
    }

    private void select(Direction direction) {
        if (review != null && !review.mistakes().isEmpty()) {
            int step = direction == Direction.DOWN || direction == Direction.RIGHT ? 1 : -1;
            selected = Math.floorMod(selected + step, review.mistakes().size());
        }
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
        Turn shown = turns.get(turns.size() - 1);
        panel.title("Review", review == null ? "" : review.percentBest() + "% best moves");
        panel.space();
        if (review == null) {
            int done = reviewed;
            panel.line("Move " + done + " of " + turns.size() + "…", palette.text());
            panel.line("━".repeat(Layout.PANEL_COLUMNS * done / turns.size()), palette.accent());
        } else {
            panel.line("You chose the best move in", palette.text());
            panel.line(
                    TextFormat.number(review.bestMoves()) + " of " + TextFormat.number(review.moves()) + ".",
                    palette.text());
            panel.space();
            List<Review.Mistake> mistakes = review.mistakes();
            if (mistakes.isEmpty()) {
                panel.line("The coach found no mistake.", palette.accent());
            } else {
                shown = mistakes.get(selected).turn();
                panel.reserve(MISTAKE_ROWS, () -> list(panel, palette, mistakes));
                panel.space();
                panel.reserve(VERDICT_ROWS, () -> verdict(panel, palette, mistakes.get(selected)));
            }
        }
        panel.space();
        Panel.Item back = new Panel.Item("Esc", "back");
        boolean choice = review != null && review.mistakes().size() > 1;
        panel.keys(choice ? List.of(back, new Panel.Item("↑↓", "mistakes")) : List.of(back));
        layout.board().paint(canvas, Sprite.of(shown.before().board()));
    }

    private void list(Panel panel, Palette palette, List<Review.Mistake> mistakes) {
        panel.line("Costliest mistakes", palette.faint(), "points", palette.faint());
        for (int i = 0; i < mistakes.size(); i++) {
            Review.Mistake mistake = mistakes.get(i);
            Colour foreground = i == selected ? palette.accent() : palette.text();
            panel.line(
                    (i == selected ? "▸" : " ") + " Move " + mistake.moveNumber(),
                    foreground,
                    TextFormat.number(-mistake.cost()),
                    foreground);
        }
    }

    private static void verdict(Panel panel, Palette palette, Review.Mistake mistake) {
        panel.line("On this board", palette.faint());
        panel.line("you played  " + TextFormat.of(mistake.turn().direction()), palette.text());
        panel.line("better was  " + TextFormat.of(mistake.better()), palette.accent());
    }
}
