package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.protocol.RoomView;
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
                    case TABLE -> GAME + " - Table";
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
        if (session.room().phase() == Phase.IDLE) {
            return "Waiting for the host to open a game";
        }
        if (session.client().isClassic()) {
            return session.room().next().riders().isEmpty() ? "Waiting for a game" : "Waiting for the other riders";
        }
        return RoomCaptions.nextGame(session.room());
    }

    /** What is wrong, new or awaited, if anything. */
    public static Optional<String> status(ServerSession session) {
        boolean booked = session.client().isClassic() && session.may(Action.LEAVE) && !session.isRiding();
        return session.client()
                .problem()
                .or(session::news)
                .or(session.seating()::obstacle)
                .or(() ->
                        Optional.of("You will ride as soon as a seat is free.").filter(text -> booked));
    }

    /** The name of a set of rules, with a capital. */
    public static String rules(RuleSet rules) {
        return rules.isClassic() ? "Classic" : "Rush";
    }

    /** When the edge starts to close in, from five seconds before. */
    public static Optional<String> edge(RuleSet rules, int frame) {
        int framesLeft = rules.edgeFrame() - frame;
        if (rules.edgeFrame() == 0 || rules.edgeSpeed() == 0 || framesLeft > 5 * Grid.FRAMES_PER_SECOND) {
            return Optional.empty();
        }
        return Optional.of(framesLeft > 0 ? "Edge closes in " + Phrases.seconds(framesLeft) : "Edge closing");
    }

    /** How full a listed room is. After its lobby, any free seats are those of its next game. */
    public static String state(RoomListing room) {
        String state = state(room.phase(), room.riders(), room.seats())
                + (room.waiting() > 0 ? ", " + room.waiting() + " in line" : "");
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
                        && session.client()
                                .steers(game.riders().get(cycle.rider()).name()));
        String advice =
                session.client().isClassic() ? "Press a steering key to set off." : "Choose a direction to set off.";
        return status(session)
                .or(() -> leftOut(session, game))
                .or(() -> Optional.of(advice).filter(text -> parked));
    }

    private static Optional<String> whenNotRiding(ServerSession session) {
        RoomView room = session.room();
        if (session.names().stream().noneMatch(session.client()::steers)) {
            return Optional.of("You are watching.").filter(text -> room.places().isEmpty());
        }
        List<NextRider.Readiness> own = room.next().riders().stream()
                .filter(next -> room.placeOf(next.rider().name()).isPresent())
                .map(NextRider::readiness)
                .toList();
        if (own.isEmpty() && !room.places().isEmpty()) {
            return Optional.of("You are out, and the next game is full.");
        }
        return Optional.of(
                own.contains(NextRider.Readiness.READY) ? "You are out, and ready for the next game." : "You are out.");
    }

    private static Optional<String> leftOut(ServerSession session, GameView game) {
        String names = session.names().stream()
                .filter(name ->
                        !session.client().steers(name) && !session.leftBehind().contains(name))
                .map(Name::toString)
                .collect(Collectors.joining(", "));
        return names.isEmpty() || game.frame() > 5 * Grid.FRAMES_PER_SECOND
                ? Optional.empty()
                : Optional.of("There was no seat for " + names + ".");
    }
}
