package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a client knows from the feed: the lobby, the tally and the latest game. */
public final class RoomView {
    private Notice.Sign sign = new Notice.Sign(RoomCode.MAIN, false);
    private Phase phase = Phase.IDLE;
    private Notice.Lobby lobby = new Notice.Lobby(0, List.of());
    private List<Score> tally = List.of();
    private @Nullable GameView game;

    public void apply(Notice notice) {
        if (notice instanceof Notice.Sign latest) {
            if (!latest.equals(sign)) {
                apply(new Notice.Lobby(0, List.of()));
                game = null;
            }
            sign = latest;
        } else if (notice instanceof Notice.Lobby latest) {
            lobby = latest;
            phase = latest.seats() == 0 ? Phase.IDLE : Phase.WAITING;
            game = game().filter(old -> old.outcome().isPresent()).orElse(null);
        } else if (notice instanceof Notice.Start start) {
            lobby = new Notice.Lobby(start.riders().size(), start.riders());
            phase = Phase.WAITING;
            game = new GameView(start);
        } else if (notice instanceof Notice.Tally latest) {
            tally = latest.wins();
        } else if (game != null && game.outcome().isEmpty()) {
            game.apply(notice);
            if (game.frame() >= 0) {
                phase = game.outcome().isPresent() ? Phase.GAME_OVER : Phase.PLAYING;
            }
        }
    }

    /** Which room this is. */
    public Notice.Sign sign() {
        return sign;
    }

    public Phase phase() {
        return phase;
    }

    /** The seats and who sits in them. */
    public Notice.Lobby lobby() {
        return lobby;
    }

    public boolean hasFreeSeat() {
        return phase == Phase.WAITING && lobby.riders().size() < lobby.seats();
    }

    /** Wins in this room, most first. */
    public List<Score> tally() {
        return tally;
    }

    /** The game that is counting down or being played; between games, the one that finished last. */
    public Optional<GameView> game() {
        return Optional.ofNullable(game);
    }
}
