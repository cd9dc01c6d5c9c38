package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** Says what the next game waits for, and offers the vote for bots. */
final class WaitingPanel {
    private final ValuePanel<Optional<String>> reason;
    private final ValuePanel<Optional<String>> votes;
    private final JPanel ballot;
    private final JPanel panel = Theme.group("wrap, fillx, gapy 4", "[fill]");

    WaitingPanel(Navigator navigator, int width) {
        reason = ValuePanel.note(Theme.TEXT, width);
        votes = ValuePanel.note(Theme.TEXT, width);
        ballot = Theme.group("fillx, gap 4, wrap " + width / 90, "[fill]");
        ballot.add(Theme.label("Vote to fill the free seats with bots:", 13, Font.PLAIN, Theme.DIM), "span");
        for (Level level : Level.values()) {
            ballot.add(
                    Theme.button(level.toString(), () -> navigator.ask(new Request.AddBots(level.toString()))),
                    "wmin 0");
        }
        Stream.of(reason, ballot, votes).forEach(panel::add);
    }

    JComponent component() {
        return panel;
    }

    void refresh(RoomView room) {
        reason.display(RoomCaptions.reason(room));
        ballot.setVisible(room.may(Action.BOTS));
        votes.display(RoomCaptions.votes(room));
        panel.setVisible(reason.isVisible() || ballot.isVisible() || votes.isVisible());
    }
}
