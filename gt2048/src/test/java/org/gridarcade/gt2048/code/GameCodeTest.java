package org.gridarcade.gt2048.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Players keep codes, so the ones written out here must open in every release. Never change them. */
class GameCodeTest {
    private static final String SHORT = "100R40111KARjjlsyw3Vx4L9BXn";

    /** Won by the solver, moving at random about one time in ten. */
    private static final String LONG_WIN = """
            105E425bb3NT2JDdxhj047PhHHBpZ2mGOgXobfrhCDqoUUvDC9RLaJpYXhbccQkvPYMSFdtcJPB1bIpZgUNG25lg8J
            kYcls6w9ThC1SDD4gAqjN6MDnXdnwxRiBxGWJ2FhPdJ0CTAVwsfirxI1hxRNIRDBNrCh2h7kO1ts25WGuD6gIz2pbc
            n4CUDVyZnrfl9AnH9lbC7flp7BeUPbhiUSf6re7dMhoDmt5TsGQTZ5y25zCpBdS9I12UxMg4FFRpaOjz9tuJRwUt3U
            UZEcEz4cI8TC36rVoTf6r28hMRPrpB9zEoMdo30OKEL1uG2P0plcHW
            """;

    private static GameRecord randomGame(GT2048Board start, Random random, int maxMoves) {
        Seed seed = new Seed(random.nextLong() >> random.nextInt(64));
        Game game = Game.start(start, seed);
        List<Direction> moves = new ArrayList<>();
        while (moves.size() < maxMoves && game.board().hasMove()) {
            List<Direction> possible = Arrays.stream(Direction.values())
                    .filter(game.board()::canMove)
                    .toList();
            moves.add(possible.get(random.nextInt(possible.size())));
            game = game.continued().move(moves.get(moves.size() - 1));
        }
        return new GameRecord(start, seed, moves, game.status() == Game.Status.WON);
    }

    private static void assertRefused(String code, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameCode.read(code))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            100R40111KARjjlsyw3Vx4L9BXn, 1, 20, PLAYING, . 2 . 2 . . . 16 . 2 8 2 . 4 4 8
            100J4000100002cYli0, 0, 0, PLAYING, . . . . . 2 . . . . . . . . 2 .
            100g30BLygHa16AHYB1gCrcMaw9O2YvNp7wn0C6KPr, -5, 42, OVER, 2 4 2 32 16 8 2 32 2
            100b431711AA00000000000000303Kg43Rtj3, 7, 1, WON, 2048 . . . . . . . . . . . 2 . . .
            100b411711AA00000000000000303Kg3fLhuk, 7, 1, PLAYING, 2048 . . . . . . . . . . . 2 . . .
            100d411719AA00000000000000bBzc2Ri1EI5F2, 7, 9, PLAYING, 2 . . . 2 . . . 4 2048 . . 4 8 . 2
            """)
    void releasedCodesOpen(String code, long seed, int moves, Game.Status status, String board) {
        Game game = GameCode.read(code).game();

        assertThat(game.seed()).isEqualTo(new Seed(seed));
        assertThat(game.moves()).isEqualTo(moves);
        assertThat(game.status()).isEqualTo(status);
        assertThat(game.board().cells()).isEqualTo(BoardNotation.cells(board));
    }

    @Test
    void aLongClumsyWinOpensAndIsWrittenInUnder400Characters() {
        GameRecord win = GameCode.read(LONG_WIN);

        assertThat(win.moves()).hasSize(1191);
        assertThat(win.game().status()).isEqualTo(Game.Status.WON);
        assertThat(win.game().points()).isEqualTo(23692);
        assertThat(GameCode.write(win).orElseThrow()).hasSizeLessThan(400);
    }

    @Test
    void anyGameComesBackFromItsCode() {
        Random random = new Random(1);
        for (int i = 0; i < 120; i++) {
            int size = 3 + i % 6;
            GT2048Board start = random.nextBoolean()
                    ? new GT2048Board(size)
                    : BoardNotation.parse("1024 1024" + " 0".repeat(size * size - 2), size);
            GameRecord game = randomGame(start, random, random.nextInt(1 << random.nextInt(10)));
            String code = GameCode.write(game).orElseThrow();

            assertThat(code).matches("1[0-9A-Za-z]+");
            assertThat(GameCode.read(code)).isEqualTo(game);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  %s\r\n   %s \n",
                "%s\u00AD%s",
                "%s-\n%s",
                "%s\u200B\u00A0%s",
                "Game code: %s%s.",
                "\uFEFFGAME\nCODE:\n“%s %s”",
                "> `%s\n> %s`",
                "'%s\\\n%s'",
                "**%s%s**"
            })
    void aCodeSurvivesBeingWrappedAndQuoted(String form) {
        assertThat(GameCode.read(form.formatted(SHORT.substring(0, 9), SHORT.substring(9))))
                .isEqualTo(GameCode.read(SHORT));
    }

    @Test
    void everyCutAndEveryWrongCharacterIsRefusedWithItsCause() {
        for (int i = 0; i < SHORT.length(); i++) {
            assertRefused(SHORT.substring(0, i), "cut short");
            for (int digit = 0; digit < Base62.BASE; digit++) {
                String mistyped = SHORT.substring(0, i) + Base62.fixed(digit, 1) + SHORT.substring(i + 1);
                if (!mistyped.equals(SHORT)) {
                    assertRefused(mistyped, "mistyped");
                }
            }
        }
    }

    @Test
    void otherDamageIsNamed() {
        assertRefused(SHORT + SHORT, "too long: it has");
        assertRefused("1".repeat(1_000_000), "too long: the limit is 60000 characters");
        assertRefused("1é" + SHORT.substring(2), "character 2 is 'é'");
        assertRefused("hello", "not a game code");
        assertRefused("200Dabc3EyxDq", "from a later release");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            9000,              a board's size is from 3 to 8
            4z00,              the limit for the flags
            4004zzzz,          the limit for the number of moves is 150000
            4100z,             the limit for a tile's exponent
            4001z10000,        too few digits
            400010000z,        digits are left over
            310111212121212zzzzz, move 1 is not possible
            """)
    void aCodeWithARightChecksumAndNoGameIsRefused(String body, String cause) {
        assertRefused(Envelope.seal(body), cause);
    }

    @Test
    void aGamePastTheLimitGetsNoCode() {
        List<Direction> moves = Collections.nCopies(GameCode.MAX_MOVES + 1, Direction.LEFT);

        assertThat(GameCode.write(new GameRecord(new GT2048Board(8), new Seed(1), moves, false)))
                .isEmpty();
    }
}
