package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.RoomView;

/** The offer to hurry a game that only bots still ride to its true result. */
public final class FastForwardOffer {
    private final RoomControls room;

    private FastForwardOffer(RoomControls room) {
        this.room = room;
    }

    /** Present while everyone at this keyboard is out, and nobody else is there to miss the rest of the game. */
    public static Optional<FastForwardOffer> offeredIn(ServerSession session) {
        boolean out = session.isGameOn()
                && !session.isRiding()
                && session.names().stream().anyMatch(session::isOwn);
        return session.controls()
                .filter(room -> out && isAlone(session, room.view()))
                .map(FastForwardOffer::new);
    }

    private static boolean isAlone(ServerSession session, RoomView line) {
        boolean onlyBots = line.next().riders().stream()
                .allMatch(rider -> rider.readiness() == NextRider.Readiness.BOT
                        || session.names().contains(rider.rider().name()));
        return line.isHost() && onlyBots && line.next().waiting() + line.next().watching() == 0;
    }

    public void start() {
        room.forward();
    }

    public void skipToResult() {
        room.skip();
    }
}
