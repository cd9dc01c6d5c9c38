package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RideAction;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Theme;

/** The buttons that get a player into a game, or out of the lineup. Each is visible while the server offers it. */
final class RideButtons {
    final JButton ride;
    final JButton rejoin;
    final JButton startNow;
    final JButton findRoom;
    final JButton stopRiding;
    private final Navigator navigator;

    RideButtons(Navigator navigator) {
        this.navigator = navigator;
        ride = Theme.primary("", navigator::rideNext);
        rejoin = Theme.button("", () -> navigator.inSession(ServerSession::rejoin));
        startNow = Theme.button("Start now (B)", () -> navigator.ask(Request.Simple.BEGIN));
        findRoom = Theme.button(
                "Find a room with space", () -> navigator.inSession(session -> session.move(Request.Simple.FIND)));
        stopRiding = Theme.link("Stop riding", () -> navigator.ask(Request.Simple.LEAVE));
    }

    void refresh(ServerSession session) {
        Optional<RideAction> action = navigator.rideAction();
        ride.setVisible(action.isPresent());
        action.ifPresent(it -> ride.setText(it.label() + " (Enter)"));
        List<Name> leftBehind = session.leftBehind();
        rejoin.setVisible(!navigator.isSolo() && !leftBehind.isEmpty());
        rejoin.setText("Put " + (leftBehind.size() == 1 ? leftBehind.get(0) : "everyone") + " back in line");
        startNow.setVisible(navigator.may(Action.BEGIN));
        findRoom.setVisible(navigator.may(Action.FIND));
        stopRiding.setVisible(navigator.may(Action.LEAVE));
    }
}
