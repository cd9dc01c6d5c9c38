package org.gridarcade.gt2048.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import org.gridarcade.gt2048.input.Command;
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
import org.junit.jupiter.api.Test;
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
            LOGIN,         HELP,     ALLOWED,                ALLOWED
            """)
    void theFrontEndsDifferOnlyInWhatMayInterruptAGame(
            Phase phase, Simple command, Permission plain, Permission fullScreen) {
        Session session = sessionIn(phase);

        assertThat(CommandPolicy.PLAIN.permission(command, session)).isEqualTo(plain);
        assertThat(CommandPolicy.FULL_SCREEN.permission(command, session)).isEqualTo(fullScreen);
    }

    @Test
    void playingOnNeedsAGameThatEndedAndPlainModeStartsNoRaceDuringAGame() {
        Command from = new Command.PlayFrom(1);
        Command race = new Command.Race(new Username("Bo"));
        for (CommandPolicy policy : CommandPolicy.values()) {
            assertThat(policy.permission(from, sessionIn(Phase.PLAYING))).isEqualTo(Permission.NEEDS_GAME_ENDED);
            assertThat(policy.permission(from, sessionIn(Phase.BETWEEN_GAMES))).isEqualTo(Permission.ALLOWED);
        }
        assertThat(CommandPolicy.PLAIN.permission(race, sessionIn(Phase.PLAYING)))
                .isEqualTo(Permission.NEEDS_GAME_ENDED);
        assertThat(CommandPolicy.FULL_SCREEN.permission(race, sessionIn(Phase.PLAYING)))
                .isEqualTo(Permission.ALLOWED);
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
