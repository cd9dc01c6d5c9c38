package org.gridarcade.gt2048.session;

import java.util.List;
import org.gridarcade.gt2048.code.GameCode;
import org.gridarcade.gt2048.code.GameRecord;

/** How both front ends hand a game's code to the player. */
public final class CodeLines {
    public static final String LABEL = "Game code: ";
    public static final String COMMAND = "arcade 2048 --game \"CODE\"";
    public static final String TOO_LONG = "This game is too long for a code.";

    private CodeLines() {}

    /** A line that says what to do with the code, and one with the code. */
    public static List<String> of(GameRecord game) {
        String use =
                "To open this game at move %s, run: %s".formatted(game.moves().size(), COMMAND);
        return GameCode.write(game).map(code -> List.of(use, LABEL + code)).orElse(List.of(TOO_LONG));
    }
}
