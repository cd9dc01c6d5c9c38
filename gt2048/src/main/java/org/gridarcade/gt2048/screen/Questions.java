package org.gridarcade.gt2048.screen;

import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.Session;

/** The words for each command that the {@link CommandPolicy} wants confirmed. */
final class Questions {
    private static final String MAKES_PRACTICE = " makes this game practice, with no score. ";

    private Questions() {}

    static String before(Command command, Session session) {
        Session.Phase phase = session.phase();
        boolean won = phase == Session.Phase.WON;
        String loss = won ? "This game could go on. " : "This game will have no score. ";
        if (!(command instanceof Simple simple)) {
            return loss + "Play on from the review?";
        }
        return switch (simple) {
            case PLAY -> loss + "Start a new game?";
            case CHANGE_PLAYER -> loss + "Change the player?";
            case CHANGE_SIZE -> loss + "Change the size?";
            case UNDO -> won ? "Your score stays, but the rest is practice. Undo?" : "Undo" + MAKES_PRACTICE + "Undo?";
            case HINT -> "A hint" + MAKES_PRACTICE + "Take it?";
            case WATCH, STEP -> "The coach's play" + MAKES_PRACTICE + "Let it play?";
            // On an AZERTY keyboard, q is where a player expects "left".
            case QUIT ->
                (phase == Session.Phase.PLAYING ? "The arrow keys move. " : "")
                        + (session.hasGameInProgress() ? "You get a code to go on with this game later. " : "")
                        + "Scores are not kept. Quit?";
            default -> "Are you sure?";
        };
    }
}
