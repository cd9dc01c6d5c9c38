package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.look.Theme;

/** Hold and Lock, which a host has at hand on every screen of a room. */
final class HostButtons {
    private final Navigator navigator;
    private final JButton hold;
    private final JButton lock;
    private final JPanel panel = Theme.group("fillx, gap 4", "[fill]");

    HostButtons(Navigator navigator) {
        this.navigator = navigator;
        hold = Theme.button(
                "Hold", () -> navigator.inSession(session -> session.ask(new Request.Hold(!isHeld(session.room())))));
        lock = Theme.button(
                "Lock",
                () -> navigator.inSession(
                        session -> session.ask(new Request.Lock(!session.room().isLocked()))));
        hold.setToolTipText("On hold, no game begins. One under way is played out.");
        lock.setToolTipText("Nobody new enters a locked room. Those who were in may return.");
        for (JButton button : List.of(hold, lock)) {
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 6,6,6,6");
            panel.add(button, "sizegroup");
        }
    }

    private static boolean isHeld(RoomView room) {
        return room.waitingFor() == Notice.Wait.Reason.HOLD;
    }

    JComponent component() {
        return panel;
    }

    void refresh(RoomView room) {
        panel.setVisible(navigator.may(Action.SET));
        hold.setText(isHeld(room) ? "End hold" : "Hold");
        hold.setForeground(isHeld(room) ? Theme.WARNING : Theme.TEXT);
        lock.setText(room.isLocked() ? "Unlock" : "Lock");
        lock.setForeground(room.isLocked() ? Theme.WARNING : Theme.TEXT);
    }
}
