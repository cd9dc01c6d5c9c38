package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.LineCaptions;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.RoomControls;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** A host's choices: seats, bots, rules, the match and who stays in line. They show what the server has confirmed. */
final class HostPanel {
    private static final List<Integer> MATCH_TARGETS = List.of(0, 3, 5, 10, 15, 20, 30, 50);

    private final Navigator navigator;
    private final Choice<Integer> seats;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final Choice<Integer> match;
    private final Choice<RuleSet> rules;
    private final QueuePanel queue = new QueuePanel(name -> change(room -> room.kick(name)));
    private final JPanel panel = Theme.group("fillx, gap 6", "[fill]");

    HostPanel(Navigator navigator) {
        this.navigator = navigator;
        seats = Choices.seats(Opponents.DUEL, count -> change(room -> room.setSeats(count)));
        bots = Choices.bots(count -> change(room ->
                room.setBots(count, Level.named(room.view().settings().level()).orElseThrow())));
        level = Choices.level(
                chosen -> change(room -> room.setBots(room.view().settings().bots(), chosen)));
        match = new Choice<>(
                "Match", MATCH_TARGETS, LineCaptions::match, target -> change(room -> room.setMatch(target)));
        rules = Choices.rules(chosen -> {
            navigator.preferences().setRules(chosen);
            change(room -> room.setRules(chosen));
        });
        Stream.of(seats, bots, level, rules, match).forEach(choice -> panel.add(choice.component(), "wmin 0"));
        panel.add(queue.component(), "newline, span, wmin 0");
    }

    private void change(Consumer<RoomControls> change) {
        navigator.controls().ifPresent(change);
    }

    JComponent component() {
        return panel;
    }

    void refresh(ServerSession session) {
        Optional<RoomView> hosted = session.controls().map(RoomControls::view).filter(RoomView::isHost);
        panel.setVisible(hosted.isPresent());
        queue.display(hosted.map(RoomView::queue).orElse(List.of()).stream()
                .filter(name -> !session.hasPlace(name))
                .toList());
        hosted.map(RoomView::settings).ifPresent(setup -> {
            seats.display(setup.seats());
            bots.display(setup.bots());
            level.display(Level.named(setup.level()).orElse(Level.NORMAL));
            rules.display(setup.rules());
            match.display(setup.matchTarget());
        });
    }
}
