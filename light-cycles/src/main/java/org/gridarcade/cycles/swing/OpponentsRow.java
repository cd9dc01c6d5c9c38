package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.swing.flow.LineCaptions;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** Chooses the bots of the next solo match. */
final class OpponentsRow {
    private final Preferences preferences;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final JPanel panel = Theme.group("", "[grow, fill][grow, fill]");

    OpponentsRow(Preferences preferences) {
        this.preferences = preferences;
        bots = botCounts(count -> preferences.setOpponents(
                new Opponents(count, preferences.opponents().level())));
        level = levels(preferences::setLevel);
        panel.add(bots.component());
        panel.add(level.component());
        refresh();
    }

    static Choice<Integer> botCounts(Consumer<Integer> onChosen) {
        List<Integer> counts = IntStream.rangeClosed(0, Opponents.MOST).boxed().toList();
        return new Choice<>(
                "Bots", counts, count -> count == 0 ? "No bots" : LineCaptions.count(count, "bot"), onChosen);
    }

    static Choice<Level> levels(Consumer<Level> onChosen) {
        return new Choice<>("Level", List.of(Level.values()), Level::toString, onChosen);
    }

    JComponent component() {
        return panel;
    }

    /** Follows a choice that was made on another screen. */
    void refresh() {
        bots.display(preferences.opponents().bots());
        level.display(preferences.opponents().level());
    }
}
