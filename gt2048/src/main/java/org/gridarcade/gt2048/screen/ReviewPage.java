package org.gridarcade.gt2048.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.coach.Outlook;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.coach.ReviewedMove;
import org.gridarcade.gt2048.coach.Stage;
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

/** The review of a game: first its progress, then one move at a time on its board, and each stage's conclusion. */
final class ReviewPage implements Page {
    private static final int GRAPH_ROWS = 4;

    /** For a move's figures, its reason and its habit. */
    private static final int TEXT_ROWS = 11;

    private static final Panel.Item BACK = new Panel.Item("Esc", "back");

    /** One screen of the review. A stage's conclusion follows its last move, on the same board. */
    private record Step(Stage stage, ReviewedMove move, boolean conclusion) {
        /** Whether up and down stop here. */
        boolean teaches() {
            return conclusion || stage.lessons().contains(move);
        }
    }

    private final PageController pages;
    private final List<Turn> turns;

    /** Empty until the review is ready. */
    private final List<Step> steps = new ArrayList<>();

    private volatile int reviewed;

    /** The index of the step on show. */
    private int selected;

    private ReviewPage(PageController pages, List<Turn> turns) {
        this.pages = pages;
        this.turns = turns;
    }

    static ReviewPage start(PageController pages, List<Turn> turns, BackgroundCoach coach) {
        ReviewPage page = new ReviewPage(pages, turns);
        coach.review(turns, done -> page.reviewed = done, page::open);
        return page;
    }

    /** Opens on the first lesson of the last stage, which the player has just played. */
    private void open(Review review) {
        for (Stage stage : review.stages()) {
            selected = steps.size() - 1;
            stage.moves().forEach(move -> steps.add(new Step(stage, move, false)));
            steps.add(new Step(stage, stage.moves().get(stage.moves().size() - 1), true));
        }
        selected = step(Direction.DOWN);
    }

    @Override
    public void press(Key key) {
        Optional<Direction> arrow = key.arrowDirection();
        if (!steps.isEmpty() && arrow.isPresent()) {
            selected = step(arrow.get());
        } else if (!steps.isEmpty() && key == Key.Control.ENTER) {
            pages.playOnFrom(steps.get(selected).move().number());
        } else if (arrow.isEmpty()) {
            pages.showGame();
        }
    }

    /** Left and right go by one move. Up and down go by lessons and conclusions, and then to the first move. */
    private int step(Direction direction) {
        int last = steps.size() - 1;
        IntStream stops =
                IntStream.rangeClosed(0, last).filter(index -> steps.get(index).teaches());
        return switch (direction) {
            case LEFT -> Math.max(0, selected - 1);
            case RIGHT -> Math.min(last, selected + 1);
            case UP -> stops.filter(index -> index < selected).max().orElse(0);
            case DOWN -> stops.filter(index -> index > selected).min().orElse(last);
        };
    }

    @Override
    public int boardSize(int sizeInPlay) {
        return GT2048Board.STANDARD_SIZE;
    }

    @Override
    public boolean tick() {
        return steps.isEmpty();
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Panel panel = new Panel(canvas, layout);
        Palette palette = canvas.palette();
        Turn shown = steps.isEmpty()
                ? turns.get(turns.size() - 1)
                : steps.get(selected).move().turn();
        layout.board().paint(canvas, Sprite.of(shown.before().board()));
        if (steps.isEmpty()) {
            progress(panel, palette);
            return;
        }
        Step step = steps.get(selected);
        panel.title("Review", step.stage().title());
        if (layout.spacious()) {
            panel.line(step.stage().measure(), palette.faint(), part(step.stage()), palette.faint());
            new ChanceGraph(step.stage()).draw(panel, palette, GRAPH_ROWS, step.move());
        }
        panel.reserve(TEXT_ROWS, () -> {
            if (step.conclusion()) {
                conclude(panel, palette, step);
            } else {
                describe(panel, palette, step);
            }
        });
        panel.space();
        panel.keys(List.of(
                new Panel.Item("←→", "moves"),
                new Panel.Item("↑↓", "lessons"),
                new Panel.Item("Enter", "play on"),
                BACK));
    }

    /** Tells the player that the game has other stages, if it has. */
    private String part(Stage stage) {
        List<String> titles = steps.stream()
                .filter(Step::conclusion)
                .map(step -> step.stage().title())
                .toList();
        return titles.size() == 1 ? "" : "part " + (titles.indexOf(stage.title()) + 1) + " of " + titles.size();
    }

    private void progress(Panel panel, Palette palette) {
        int done = reviewed;
        panel.title("Review", "");
        panel.space();
        panel.line("Move " + done + " of " + turns.size() + "…", palette.text());
        panel.line("━".repeat(Layout.PANEL_COLUMNS * done / turns.size()), palette.accent());
        panel.space();
        panel.keys(List.of(BACK));
    }

    private static void describe(Panel panel, Palette palette, Step step) {
        ReviewedMove move = step.move();
        List<ReviewedMove> lessons = step.stage().lessons();
        boolean mistake = step.stage().mistakes().contains(move);
        String label = lessons.contains(move)
                ? "lesson " + (lessons.indexOf(move) + 1) + " of " + lessons.size()
                : mistake ? "mistake" : "";
        panel.line("Move " + move.number(), palette.text(), label, palette.accent());
        outlook(panel, "played ", move.played(), palette.text());
        if (mistake) {
            outlook(panel, "better ", move.best(), palette.accent());
            panel.paragraph(move.why(), palette.text());
            panel.paragraph("Habit: " + move.lesson().habit(), palette.accent());
        } else if (move.best().direction() != move.played().direction()) {
            outlook(panel, "coach  ", move.best(), palette.faint());
        }
    }

    private static void conclude(Panel panel, Palette palette, Step step) {
        panel.space();
        panel.paragraph("You made " + step.stage().summary() + ".", palette.text());
        panel.space();
        panel.paragraph(step.stage().conclusion(), palette.accent());
    }

    private static void outlook(Panel panel, String label, Outlook outlook, Colour colour) {
        panel.line(label + TextFormat.of(outlook.direction()), colour, outlook.figure(), colour);
    }
}
