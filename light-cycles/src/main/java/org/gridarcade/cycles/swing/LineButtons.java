package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RideAction;
import org.gridarcade.cycles.swing.flow.RoomControls;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Theme;

/** The buttons that get a player into a game, or out of the line. Each is visible only while it would work. */
final class LineButtons {
    private final Navigator navigator;
    private final JButton ride;
    private final JButton rejoin;
    private final JButton startNow;
    private final JButton findRoom;
    private final JButton stopRiding;

    LineButtons(Navigator navigator) {
        this.navigator = navigator;
        ride = Theme.primary("", navigator::rideNext);
        rejoin = Theme.button("", () -> navigator.session().ifPresent(ServerSession::rejoin));
        startNow = Theme.button("Start now (B)", navigator::startNow);
        findRoom = Theme.button(
                "Find a room with space",
                () -> navigator.session().ifPresent(session -> session.rooms().findSpace()));
        stopRiding = Theme.link("Stop riding", () -> navigator.controls().ifPresent(RoomControls::stopRiding));
    }

    JButton ride() {
        return ride;
    }

    JButton rejoin() {
        return rejoin;
    }

    JButton startNow() {
        return startNow;
    }

    JButton findRoom() {
        return findRoom;
    }

    JButton stopRiding() {
        return stopRiding;
    }

    void refresh(ServerSession session) {
        boolean solo = navigator.solo().isPresent();
        Optional<RideAction> action = navigator.rideAction();
        ride.setVisible(action.isPresent());
        action.ifPresent(it -> ride.setText(it.label() + " (Enter)"));
        Optional<RoomControls> room = session.controls().filter(it -> !solo);
        List<Name> leftBehind = session.leftBehind();
        rejoin.setVisible(!solo && !leftBehind.isEmpty());
        rejoin.setText("Put " + (leftBehind.size() == 1 ? leftBehind.get(0) : "everyone") + " back in line");
        startNow.setVisible(navigator.canStartNow());
        findRoom.setVisible(room.filter(RoomControls::isWaiting).isPresent());
        stopRiding.setVisible(room.filter(RoomControls::isInLine).isPresent());
    }
}
