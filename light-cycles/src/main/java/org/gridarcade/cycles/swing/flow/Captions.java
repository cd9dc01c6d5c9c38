package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;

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
                    case RESULT ->
                        GAME + " - "
                                + GameResult.of(session)
                                        .map(GameResult::headline)
                                        .orElse("");
                })
                .orElse(GAME);
    }

    public static String lobby(ServerSession session) {
        Notice.Lobby lobby = session.room().lobby();
        if (session.room().phase() == Phase.IDLE) {
            return "Waiting for the host to open a game";
        }
        if (session.controls().isPresent()) {
            return LineCaptions.nextGame(session.controls().get().view());
        }
        if (!session.capabilities().listsRiders()) {
            return session.isSeated() ? "Waiting for the other riders" : "Waiting for a game";
        }
        int missing = lobby.seats() - lobby.riders().size();
        return missing <= 0 ? "Get ready" : waitingFor(missing);
    }

    static String waitingFor(int missing) {
        return "Waiting for " + Phrases.count(missing, "more rider");
    }

    /** What is wrong or awaited, if anything. */
    public static Optional<String> status(ServerSession session) {
        boolean booked = session.controls().isEmpty() && session.wantsSeats() && !session.isSeated();
        return session.client()
                .problem()
                .or(session.rooms()::problem)
                .or(() -> session.controls().flatMap(RoomControls::problem))
                .or(() -> session.seating().flatMap(Seating::obstacle))
                .or(() ->
                        Optional.of("You will ride as soon as a seat is free.").filter(text -> booked));
    }

    /** The name of a set of rules, with a capital. */
    public static String rules(RuleSet rules) {
        return rules.isClassic() ? "Classic" : "Rush";
    }

    /** What to say if the latest solo game broke a record of the level and rules that are chosen. */
    public static Optional<String> brokenRecord(Navigator navigator) {
        return navigator
                .solo()
                .filter(play -> play.isAsChosen(navigator.preferences()))
                .flatMap(SoloPlay::brokenRecord);
    }

    /** When the edge starts to close in, from ten seconds before. */
    public static Optional<String> edge(RuleSet rules, int frame) {
        int framesLeft = rules.edgeFrame() - frame;
        if (rules.edgeFrame() == 0 || rules.edgeSpeed() == 0 || framesLeft > 10 * Grid.FRAMES_PER_SECOND) {
            return Optional.empty();
        }
        return Optional.of(framesLeft > 0 ? "Edge closes in " + Phrases.seconds(framesLeft) : "Edge closing");
    }

    /** How full a listed room is. After its lobby, any free seats are those of its next game. */
    public static String state(RoomListing room) {
        String state = state(room.phase(), room.riders(), room.seats());
        boolean pastLobby = room.phase() == Phase.PLAYING || room.phase() == Phase.GAME_OVER;
        return pastLobby && room.hasSpace()
                ? state + ", " + Phrases.count(room.seats() - room.riders(), "seat") + " free in the next"
                : state;
    }

    /** What a room is doing, and in its lobby how full it is. */
    public static String state(Phase phase, int riders, int seats) {
        return switch (phase) {
            case IDLE -> "not open yet";
            case WAITING -> riders + " of " + seats + " seats taken";
            case PLAYING -> "a game is on";
            case GAME_OVER -> "between games";
        };
    }

    /** What to show beside the arena while a game is on. */
    public static Optional<String> arena(ServerSession session) {
        if (!session.isRiding()) {
            return status(session).or(() -> whenNotRiding(session));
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

    private static Optional<String> whenNotRiding(ServerSession session) {
        if (session.names().stream().noneMatch(session::isOwn)) {
            return Optional.of("You are watching.").filter(text -> !session.wantsSeats());
        }
        return Optional.of(session.controls()
                .filter(RoomControls::isInLine)
                .map(Captions::whenOut)
                .orElse("You are out."));
    }

    private static String whenOut(RoomControls room) {
        if (room.isWaiting() && RoomControls.ownInNextGame(room.view()) == 0) {
            return "You are out, and the next game is full.";
        }
        return room.isReady() ? "You are out, and ready for the next game." : "You are out.";
    }

    private static Optional<String> leftOut(ServerSession session, GameView game) {
        String names = session.names().stream()
                .filter(name -> !session.isOwn(name) && !session.leftBehind().contains(name))
                .map(Name::toString)
                .collect(Collectors.joining(", "));
        return names.isEmpty() || game.frame() > 5 * Grid.FRAMES_PER_SECOND
                ? Optional.empty()
                : Optional.of("There was no seat for " + names + ".");
    }
}
