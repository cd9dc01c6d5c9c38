package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.swing.flow.Navigator.Screen;

/** Where the player is. Each case holds just what exists there, and {@link Navigator} makes every transition. */
sealed interface Location {
    Screen screen();

    /** The connection that is open here. */
    Optional<ServerSession> connection();

    /**
     * At the start screen's form.
     *
     * @param connection kept after a refusal for the next try, since a classic server never frees a client's seats
     */
    record AtStart(Optional<ServerSession> connection) implements Location {
        @Override
        public Screen screen() {
            return Screen.START;
        }
    }

    /** Waiting for this window's own server to start, where these riders will then take seats. */
    record StartingServer(List<LocalRider> localRiders) implements Location {
        @Override
        public Screen screen() {
            return Screen.START;
        }

        @Override
        public Optional<ServerSession> connection() {
            return Optional.empty();
        }
    }

    /** Waiting for a server to accept the connection, the room and the riders. */
    record Connecting(ServerSession session) implements Location {
        @Override
        public Screen screen() {
            return Screen.START;
        }

        @Override
        public Optional<ServerSession> connection() {
            return Optional.of(session);
        }
    }

    /** On a server, whose room decides the screen. */
    record Online(ServerSession session) implements Location {
        @Override
        public Screen screen() {
            if (session.rooms().isBrowsing()) {
                return Screen.ROOMS;
            }
            if (session.isLobbyOpen()) {
                return Screen.LOBBY;
            }
            if (session.isGameOn()) {
                return Screen.ARENA;
            }
            return session.isAtResult() ? Screen.RESULT : Screen.LOBBY;
        }

        @Override
        public Optional<ServerSession> connection() {
            return Optional.of(session);
        }
    }

    /** Playing against bots. They take their seats at once, so the arena is shown in place of a lobby. */
    record Solo(SoloPlay play) implements Location {
        @Override
        public Screen screen() {
            ServerSession session = play.session();
            return session.isGameOn() || session.room().game().isEmpty() ? Screen.ARENA : Screen.RESULT;
        }

        @Override
        public Optional<ServerSession> connection() {
            return Optional.of(play.session());
        }
    }

    /** Watching the last game again, while the connection of the location beneath stays open. */
    record WatchingReplay(ReplayPlayer player, Location beneath) implements Location {
        @Override
        public Screen screen() {
            return Screen.REPLAY;
        }

        @Override
        public Optional<ServerSession> connection() {
            return beneath.connection();
        }
    }
}
