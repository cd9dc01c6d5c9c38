package org.gridarcade.gt2048.session;

import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Session.Phase;

/** Decides which command is allowed when. Both front ends ask it, for commands, prompts and the key legend alike. */
public enum CommandPolicy {
    /** Never asks back, since a script could not answer, so whatever would interrupt a game is refused. */
    PLAIN,
    /** Can ask back, and can return to the board from another page. */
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
            return command == Simple.HELP || command == Simple.QUIT ? Permission.ALLOWED : Permission.NEEDS_LOGIN;
        }
        if (command instanceof Simple simple) {
            return afterLogin(simple, session);
        }
        return phase == Phase.PLAYING ? Permission.ALLOWED : Permission.NEEDS_GAME_IN_PROGRESS;
    }

    private Permission afterLogin(Simple command, Session session) {
        Phase phase = session.phase();
        return switch (command) {
            case PLAY ->
                this == FULL_SCREEN && phase != Phase.BETWEEN_GAMES ? Permission.ASK_FIRST : interruptsGame(phase);
            case CHANGE_PLAYER, SCORES -> interruptsGame(phase);
            case CONTINUE ->
                switch (phase) {
                    case WON -> Permission.ALLOWED;
                    case PLAYING -> Permission.NEEDS_GAME_ENDED;
                    case LOGIN, BETWEEN_GAMES -> Permission.NEEDS_WON_GAME;
                };
            case HINT, WATCH -> phase == Phase.PLAYING ? withCoach(session) : Permission.NEEDS_GAME_IN_PROGRESS;
            case OFFER_HINT -> {
                Permission hint = afterLogin(Simple.HINT, session);
                yield hint == Permission.ALLOWED && !session.current().practice() ? Permission.ASK_FIRST : hint;
            }
            case REVIEW -> phase == Phase.PLAYING ? Permission.NEEDS_GAME_ENDED : withCoach(session);
            case QUIT -> this == FULL_SCREEN ? Permission.ASK_FIRST : Permission.ALLOWED;
            case UNDO, NEXT_THEME, TOGGLE_ANIMATION, HELP -> Permission.ALLOWED;
        };
    }

    private Permission interruptsGame(Phase phase) {
        return this == PLAIN && phase == Phase.PLAYING ? Permission.NEEDS_GAME_ENDED : Permission.ALLOWED;
    }

    private static Permission withCoach(Session session) {
        return session.boardSize() == GT2048Board.STANDARD_SIZE ? Permission.ALLOWED : Permission.NEEDS_COACH;
    }
}
