package org.gridarcade.gt2048.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.Permission;
import org.gridarcade.gt2048.session.Session;
import org.gridarcade.gt2048.session.Session.Phase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandPolicyTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            PLAYING,       PLAY,     NEEDS_GAME_ENDED,       ASK_FIRST
            PLAYING,       SCORES,   NEEDS_GAME_ENDED,       ALLOWED
            PLAYING,       REVIEW,   NEEDS_GAME_ENDED,       NEEDS_GAME_ENDED
            PLAYING,       HINT,     ALLOWED,                ALLOWED
            PLAYING,       QUIT,     ALLOWED,                ASK_FIRST
            WON,           PLAY,     ALLOWED,                ASK_FIRST
            WON,           CONTINUE, ALLOWED,                ALLOWED
            WON,           HINT,     NEEDS_GAME_IN_PROGRESS, NEEDS_GAME_IN_PROGRESS
            BETWEEN_GAMES, PLAY,     ALLOWED,                ALLOWED
            BETWEEN_GAMES, CONTINUE, NEEDS_WON_GAME,         NEEDS_WON_GAME
            LOGIN,         UNDO,     NEEDS_LOGIN,            NEEDS_LOGIN
            LOGIN,         SCORES,   ALLOWED,                ALLOWED
            PLAYING,       PLAY_ON,  NEEDS_GAME_ENDED,       NEEDS_GAME_ENDED
            BETWEEN_GAMES, PLAY_ON,  ALLOWED,                ALLOWED
            PLAYING,       RACE,     NEEDS_GAME_ENDED,       ALLOWED
            LOGIN,         HELP,     ALLOWED,                ALLOWED
            """)
    void theFrontEndsDifferOnlyInWhatMayInterruptAGame(
            Phase phase, Simple command, Permission plain, Permission fullScreen) {
        Session session = sessionIn(phase);

        assertThat(CommandPolicy.PLAIN.permission(command, session)).isEqualTo(plain);
        assertThat(CommandPolicy.FULL_SCREEN.permission(command, session)).isEqualTo(fullScreen);
    }

    private static Session sessionIn(Phase phase) {
        GT2048Board board = BoardNotation.parse("1024 1024" + " .".repeat(14), 4);
        Session session = new Session(board, new Seed(1), new PlainView(new PrintWriter(Writer.nullWriter())));
        if (phase != Phase.LOGIN) {
            session.play(new Username("Ada"));
        }
        if (phase == Phase.WON) {
            session.move(Direction.LEFT);
        } else if (phase == Phase.BETWEEN_GAMES) {
            session.abandon();
        }
        return session;
    }
}
