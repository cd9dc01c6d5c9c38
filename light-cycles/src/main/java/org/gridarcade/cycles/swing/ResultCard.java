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
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Recording;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The card shown after a game: the winner, the scores, and buttons for the next game and the replay. */
final class ResultCard {
    private static final int WIDTH = 400;

    private final JLabel headline = Theme.label("", 30, Font.BOLD, Theme.TEXT);
    private final JLabel detail = Theme.label("", 14, Font.PLAIN, Theme.DIM);
    private final ValuePanel<ScoresPanel> scores = ScoresPanel.panel();
    private final ValuePanel<Optional<String>> status = ValuePanel.note(Theme.WARNING, WIDTH);
    private final ValuePanel<Optional<String>> saved = ValuePanel.note(Theme.DIM, WIDTH);
    private final Navigator navigator;
    private final KeyHandler keyHandler;
    private final OpponentsRow opponents;
    private final JButton watch;
    private final JButton save;
    private final JButton again;
    private final JPanel card = Theme.card("wrap", "[" + WIDTH + "!, fill]");

    ResultCard(Navigator navigator, KeyHandler keyHandler) {
        this.navigator = navigator;
        this.keyHandler = keyHandler;
        opponents = new OpponentsRow(navigator);
        watch = Theme.link("Watch the replay (R)", navigator::watchReplay);
        save = Theme.link("Save the replay", navigator::saveReplay);
        again = Theme.primary("", navigator::rideNext);
        headline.setHorizontalAlignment(SwingConstants.CENTER);
        detail.setHorizontalAlignment(SwingConstants.CENTER);
        card.add(headline, "wmin 0");
        card.add(detail, "wmin 0");
        card.add(scores, "gaptop 14, gapbottom 14");
        card.add(status);
        card.add(opponents.component());
        card.add(again, "split 2");
        card.add(Theme.button("Leave (Esc)", keyHandler::leave), "growx 0");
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

    void refresh(ServerSession session, GameView game) {
        List<Color> colours = RiderColours.of(game.riders());
        Optional<Outcome> won =
                game.outcome().filter(outcome -> outcome.winner().isPresent());
        OptionalInt winner = won.flatMap(Outcome::winner).map(game::numberOf).orElse(OptionalInt.empty());
        headline.setText(Captions.result(session));
        headline.setForeground(winner.isPresent() ? colours.get(winner.getAsInt()) : Theme.TEXT);
        detail.setText(won.map(outcome -> String.format(Locale.ROOT, "with a wall of %,d pixels", outcome.score()))
                .orElse("Nobody wins this one"));
        scores.display(ScoresPanel.of(session));
        status.display(keyHandler.question().or(() -> Captions.status(session)));
        boolean rode = session.names().stream().anyMatch(session::isOwn);
        again.setText(rode ? "Play again (Enter)" : "Ride the next game (Enter)");
        again.setEnabled(!session.seating().isWanted());
        opponents.component().setVisible(navigator.solo().isPresent());
        opponents.refresh();
        Optional<Recording> recording = session.recording();
        watch.setVisible(recording.isPresent());
        save.setVisible(recording.isPresent());
        save.setEnabled(recording.filter(Recording::isSaved).isEmpty());
        saved.display(recording.flatMap(Recording::note));
    }
}
