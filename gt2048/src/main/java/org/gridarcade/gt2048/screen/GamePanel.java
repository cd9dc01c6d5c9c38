package org.gridarcade.gt2048.screen;

import java.util.List;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.input.KeyBindings;
import org.gridarcade.gt2048.paint.Colour;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.Panel;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.PlayerGame;
import org.gridarcade.gt2048.session.Session;

/** The parts of the panel of a game, in the order they stand: figures, a hint or a message, and keys. */
record GamePanel(Panel panel, Palette palette) {
    private static final int MESSAGE_ROWS = 5;
    private static final int BAR_COLUMNS = 9;

    void figures(PlayerGame current, long best) {
        Game game = current.game();
        panel.title("GT 2048", current.user().toString());
        String seed = Long.toString(game.seed().value());
        String mode = current.practice() ? "practice" : "";
        boolean roomForLabel = ("seed " + seed + mode).length() < Layout.PANEL_COLUMNS;
        panel.line(roomForLabel ? "seed " + seed : seed, palette.faint(), mode, palette.accent());
        panel.space();
        panel.cards(figure(game.isFinished() ? "SCORE" : "SUM", game.board().sum()), figure("BEST", best));
        panel.cards(figure("POINTS", game.points()), figure("MOVES", game.moves()));
    }

    void message(String message) {
        panel.reserve(MESSAGE_ROWS, () -> panel.paragraph(message, palette.text()));
        panel.space();
    }

    /** Takes the room of the message and of most of the legend. */
    void hint(Hint hint, boolean madeItPractice) {
        panel.reserve(MESSAGE_ROWS, () -> panel.paragraph(hint.words(), palette.text()));
        panel.line("Hint", palette.faint(), hint.measure(), palette.faint());
        for (Hint.Choice choice : hint.choices()) {
            Colour foreground = choice.direction() == hint.best() ? palette.accent() : palette.text();
            String bar = "━".repeat((int) Math.ceil(BAR_COLUMNS * choice.bar()));
            panel.line(
                    "%-8s".formatted(TextFormat.of(choice.direction())) + bar, foreground, choice.figure(), foreground);
        }
        String caveat = hint.isFarGoal() ? "If one move in 20 is a slip." : "";
        panel.note(madeItPractice ? "This game is now practice." : caveat);
        if (hint.isCloseCall()) {
            panel.line("Close call: tidiest is best.", palette.faint());
        } else {
            panel.keys(List.of(key("←↑↓→", "move"), key("?", "help")));
        }
    }

    /** The legend: the keys whose commands are allowed now. */
    void keys(Session session) {
        panel.keys(KeyBindings.LEGEND.stream()
                .filter(binding -> CommandPolicy.FULL_SCREEN
                        .permission(binding.command(), session)
                        .isOffered())
                .map(binding -> key(binding.key(), binding.label()))
                .toList());
    }

    void keysWhileWatching() {
        panel.keys(List.of(key("+", "faster"), key("-", "slower"), key(".", "one step"), key("Esc", "take over")));
    }

    void keysToConfirm() {
        panel.keys(List.of(key("y", "yes"), key("n", "no")));
    }

    private static Panel.Item figure(String label, long value) {
        return new Panel.Item(label, value < 100_000 ? TextFormat.number(value) : Long.toString(value));
    }

    private static Panel.Item key(String key, String action) {
        return new Panel.Item(key, action);
    }
}
