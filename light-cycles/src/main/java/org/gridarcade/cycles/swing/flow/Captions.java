package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.rules.Grid;

/** The titles, banners and status lines that the window shows. */
public final class Captions {
    private static final String GAME = "Light Cycles";

    private Captions() {}

    /** The window's title, which can be read from a task bar while waiting. */
    public static String title(Navigator navigator) {
        return navigator
                .session()
                .map(session -> switch (navigator.screen()) {
                    case START -> GAME;
                    case ROOMS -> GAME + " - Rooms";
                    case REPLAY -> GAME + " - Replay";
                    case LOBBY -> GAME + " - " + lobby(session);
                    case ARENA ->
                        GAME + " - " + (navigator.isPaused() ? "Paused" : session.isRiding() ? "Riding" : "Watching");
                    case RESULT -> GAME + " - " + result(session);
                })
                .orElse(GAME);
    }

    public static String lobby(ServerSession session) {
        Notice.Lobby lobby = session.room().lobby();
        if (session.room().phase() == Phase.IDLE) {
            return "Waiting for the host to open a game";
        }
        if (!session.capabilities().listsRiders()) {
            return session.isSeated() ? "Waiting for the other riders" : "Waiting for a game";
        }
        int missing = lobby.seats() - lobby.riders().size();
        return missing <= 0 ? "Get ready" : "Waiting for " + missing + " more " + (missing == 1 ? "rider" : "riders");
    }

    public static String result(ServerSession session) {
        return session.room()
                .game()
                .flatMap(GameView::outcome)
                .flatMap(Outcome::winner)
                .map(winner -> session.isOwn(winner) && session.names().size() == 1 ? "You win!" : winner + " wins")
                .orElse("A draw");
    }

    /** What is wrong or awaited, if anything. */
    public static Optional<String> status(ServerSession session) {
        Seating seating = session.seating();
        if (!seating.isWanted() || session.isSeated()) {
            return session.client().problem().or(session.rooms()::problem);
        }
        return session.client()
                .problem()
                .or(seating::obstacle)
                .or(() -> Optional.of("You will ride in the next game."));
    }

    /** What to show over the arena while a game against bots is on. */
    public static Optional<String> solo(ServerSession session) {
        if (session.isRiding()) {
            return arena(session);
        }
        return Optional.of("You are out. Press Enter for the next game, or watch the bots finish.")
                .filter(text -> !session.seating().isWanted());
    }

    /** How full a room is, for a list. */
    public static String state(Phase phase, int riders, int seats) {
        return switch (phase) {
            case IDLE -> "not open yet";
            case WAITING -> riders + " of " + seats + " seats taken";
            case PLAYING -> "a game is on";
            case GAME_OVER -> "between games";
        };
    }

    /** What to show over the arena while a game is on. */
    public static Optional<String> arena(ServerSession session) {
        if (!session.isRiding()) {
            return status(session).or(() -> Optional.of("Watching. Press Enter to ride in the next game."));
        }
        GameView game = session.room().game().orElseThrow();
        boolean parked = game.riding().stream()
                .anyMatch(cycle -> cycle.speed() == 0
                        && session.isOwn(game.riders().get(cycle.rider()).name()));
        String advice = session.capabilities().sendsFullFrames()
                ? "Choose a direction to set off."
                : "Press a steering key to set off.";
        return status(session)
                .or(() -> leftOut(session, game))
                .or(() -> Optional.of(advice).filter(text -> parked));
    }

    private static Optional<String> leftOut(ServerSession session, GameView game) {
        String names = session.names().stream()
                .filter(name -> !session.isOwn(name))
                .map(Name::toString)
                .collect(Collectors.joining(", "));
        return names.isEmpty() || game.frame() > 5 * Grid.FRAMES_PER_SECOND
                ? Optional.empty()
                : Optional.of("There was no seat for " + names + ".");
    }
}
