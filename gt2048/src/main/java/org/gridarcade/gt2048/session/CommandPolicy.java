package org.gridarcade.gt2048.session;

import java.util.OptionalInt;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Session.Phase;

/** Decides which command is allowed when. Both front ends ask it, for commands, prompts and the key legend alike. */
public enum CommandPolicy {
    /** Never asks back, since a script could not answer, so whatever would interrupt a game is refused. */
    PLAIN,
    /** Asks before anything forfeits a score, and can return to the board from another page. */
    FULL_SCREEN;

    /** The verdict on a command. An invalid one is always allowed, since all it does is to say why it is invalid. */
    public Permission permission(Command command, Session session) {
        Phase phase = session.phase();
        if (command instanceof Command.PlayAs) {
            return interruptsGame(phase);
        }
        if (command instanceof Command.Invalid) {
            return Permission.ALLOWED;
        }
        if (phase == Phase.LOGIN) {
            boolean needsNoUser = command == Simple.HELP || command == Simple.SCORES || command == Simple.QUIT;
            return needsNoUser ? Permission.ALLOWED : Permission.NEEDS_LOGIN;
        }
        if (command instanceof Simple simple) {
            return afterLogin(simple, session);
        }
        if (command instanceof Command.Move) {
            return phase == Phase.PLAYING ? Permission.ALLOWED : Permission.NEEDS_GAME_IN_PROGRESS;
        }
        boolean needsEndedGame =
                command instanceof Command.PlayFrom && session.endedGameSize().isEmpty();
        return needsEndedGame ? Permission.NEEDS_GAME_ENDED : replacesGame(session);
    }

    private Permission afterLogin(Simple command, Session session) {
        Phase phase = session.phase();
        return switch (command) {
            case PLAY -> askFirstIf(phase != Phase.BETWEEN_GAMES, interruptsGame(phase));
            case CHANGE_PLAYER, CHANGE_SIZE -> replacesGame(session);
            case SCORES -> interruptsGame(phase);
            case CONTINUE ->
                switch (phase) {
                    case WON -> Permission.ALLOWED;
                    case PLAYING -> Permission.NEEDS_GAME_ENDED;
                    case LOGIN, BETWEEN_GAMES -> Permission.NEEDS_WON_GAME;
                };
            case UNDO -> askFirstIf(hasProgressToLose(session), Permission.ALLOWED);
            case HINT, WATCH, STEP ->
                phase == Phase.PLAYING
                        ? askFirstIf(!session.current().practice(), withCoach(session.boardSize()))
                        : Permission.NEEDS_GAME_IN_PROGRESS;
            case REVIEW -> review(session);
            case QUIT -> askFirstIf(true, Permission.ALLOWED);
            case CODE, NEXT_THEME, TOGGLE_ANIMATION, HELP -> Permission.ALLOWED;
        };
    }

    private Permission replacesGame(Session session) {
        return askFirstIf(hasProgressToLose(session), interruptsGame(session.phase()));
    }

    private Permission interruptsGame(Phase phase) {
        return this == PLAIN && phase == Phase.PLAYING ? Permission.NEEDS_GAME_ENDED : Permission.ALLOWED;
    }

    private Permission askFirstIf(boolean costly, Permission permission) {
        return this == FULL_SCREEN && costly && permission == Permission.ALLOWED ? Permission.ASK_FIRST : permission;
    }

    /** Whether moves have been made in a game that counts and can go on, as a won game can. */
    private static boolean hasProgressToLose(Session session) {
        PlayerGame current = session.current();
        return session.phase() != Phase.BETWEEN_GAMES
                && !current.practice()
                && current.game().moves() > 0;
    }

    private static Permission review(Session session) {
        OptionalInt size = session.endedGameSize();
        return size.isPresent() ? withCoach(size.getAsInt()) : Permission.NEEDS_GAME_ENDED;
    }

    private static Permission withCoach(int boardSize) {
        return boardSize == GT2048Board.STANDARD_SIZE ? Permission.ALLOWED : Permission.NEEDS_COACH;
    }
}
