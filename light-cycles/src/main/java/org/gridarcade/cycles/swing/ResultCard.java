package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Keyboard;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Recording;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Live;
import org.gridarcade.cycles.swing.look.Theme;

/** Who won, the standings, and the way into the next game. */
final class ResultCard {
    private static final int WIDTH = 400;

    private final JLabel headline = Theme.label("", 30, Font.BOLD, Theme.TEXT);
    private final JLabel detail = Theme.label("", 14, Font.PLAIN, Theme.DIM);
    private final Live<ScoresPanel> standings = ScoresPanel.panel();
    private final Live<Optional<String>> status = Live.note(Theme.WARNING, WIDTH);
    private final Live<Optional<String>> saved = Live.note(Theme.DIM, WIDTH);
    private final Navigator flow;
    private final Keyboard keyboard;
    private final OpponentsRow opponents;
    private final JButton watch;
    private final JButton save;
    private final JButton again;
    private final JPanel card = Theme.card("wrap", "[" + WIDTH + "!, fill]");

    ResultCard(Navigator flow, Keyboard keyboard) {
        this.flow = flow;
        this.keyboard = keyboard;
        opponents = new OpponentsRow(flow);
        watch = Theme.link("Watch the replay (R)", flow::watchReplay);
        save = Theme.link("Save the replay", flow::saveReplay);
        again = Theme.primary("", flow::rideNext);
        headline.setHorizontalAlignment(SwingConstants.CENTER);
        detail.setHorizontalAlignment(SwingConstants.CENTER);
        card.add(headline, "wmin 0");
        card.add(detail, "wmin 0");
        card.add(standings, "gaptop 14, gapbottom 14");
        card.add(status);
        card.add(opponents.component());
        card.add(again, "split 2");
        card.add(Theme.button("Leave (Esc)", keyboard::leave), "growx 0");
        JPanel replay = Theme.group("", "[grow, center][grow, center]");
        replay.add(watch);
        replay.add(save);
        card.add(replay);
        card.add(saved);
        card.setVisible(false);
    }

    JComponent component() {
        return card;
    }

    void refresh(ServerSession visit, GameView game) {
        List<Color> inks = RiderColours.of(game.riders());
        Optional<Outcome> won =
                game.outcome().filter(outcome -> outcome.winner().isPresent());
        OptionalInt winner = won.flatMap(Outcome::winner).map(game::numberOf).orElse(OptionalInt.empty());
        headline.setText(Captions.result(visit));
        headline.setForeground(winner.isPresent() ? inks.get(winner.getAsInt()) : Theme.TEXT);
        detail.setText(won.map(outcome -> String.format(Locale.ROOT, "with a wall of %,d pixels", outcome.score()))
                .orElse("Nobody wins this one"));
        standings.display(ScoresPanel.of(visit));
        status.display(keyboard.question().or(() -> Captions.status(visit)));
        boolean rode = visit.names().stream().anyMatch(visit::isOwn);
        again.setText(rode ? "Play again (Enter)" : "Ride the next game (Enter)");
        again.setEnabled(!visit.seating().isWanted());
        opponents.component().setVisible(flow.solo().isPresent());
        opponents.refresh();
        Optional<Recording> recording = visit.recording();
        watch.setVisible(recording.isPresent());
        save.setVisible(recording.isPresent());
        save.setEnabled(recording.filter(Recording::isSaved).isEmpty());
        saved.display(recording.flatMap(Recording::note));
    }
}
