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
import org.gridarcade.cycles.swing.flow.Preferences;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** Says what the next game waits for, and offers the vote for bots. */
final class WaitingPanel {
    private final ValuePanel<Optional<String>> reason;
    private final ValuePanel<Optional<String>> votes;
    private final Preferences preferences;
    private final Choice<Level> level;
    private final JPanel ballot;
    private final JPanel panel = Theme.group("wrap, fillx, gapy 4", "[fill]");

    WaitingPanel(Navigator navigator, int width) {
        reason = ValuePanel.note(Theme.TEXT, width);
        votes = ValuePanel.note(Theme.TEXT, width);
        preferences = navigator.preferences();
        level = Choices.level(preferences::setLevel);
        ballot = Theme.group("fillx, gap 4", "[fill]");
        ballot.add(Theme.label("Fill the free seats with bots?", 13, Font.PLAIN, Theme.DIM), "span");
        ballot.add(level.component());
        ballot.add(
                Theme.button(
                        "Vote for bots",
                        () -> navigator.ask(new Request.AddBots(level.selected().toString()))),
                "wmin 0");
        Stream.of(reason, ballot, votes).forEach(panel::add);
    }

    JComponent component() {
        return panel;
    }

    void refresh(RoomView room) {
        reason.display(RoomCaptions.reason(room));
        level.display(preferences.opponents().level());
        ballot.setVisible(room.may(Action.BOTS));
        votes.display(RoomCaptions.votes(room));
        panel.setVisible(reason.isVisible() || ballot.isVisible() || votes.isVisible());
    }
}
