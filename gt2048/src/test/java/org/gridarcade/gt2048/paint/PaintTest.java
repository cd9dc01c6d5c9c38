package org.gridarcade.gt2048.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Slide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PaintTest {
    private static final GT2048Board BOARD = BoardNotation.parse("2 2 . . / . . . . / . . . . / . . . 131072", 4);

    @ParameterizedTest
    @CsvSource({
        "xterm-256color, COLORTERM, truecolor, TRUE_COLOUR",
        "xterm-256color, NO_COLOR, '', INDEXED",
        "xterm-256color, NO_COLOR, 1, NONE",
        "xterm, COLORTERM, '', BASIC",
        "vt100, COLORTERM, '', NONE"
    })
    void theColourDepthFollowsTheTerminal(String type, String variable, String value, ColourDepth depth) {
        assertThat(ColourDepth.of(type, Map.of(variable, value))).isEqualTo(depth);
    }

    @Test
    void theFirstLocaleVariableThatIsSetDecides() {
        assertThat(DisplaySettings.localeIsUtf8(Map.of("LC_ALL", "", "LANG", "de_DE.utf8")))
                .isTrue();
        assertThat(DisplaySettings.localeIsUtf8(Map.of("LC_ALL", "C", "LANG", "de_DE.UTF-8")))
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource(ColourDepth.class)
    void aTerminalGetsOnlyTheColoursAndCharactersItHas(ColourDepth depth) {
        String codes =
                new FrameEncoder().encode(frame(new DisplaySettings(depth, false, Theme.DARK, true), TileSize.LARGE));

        assertThat(codes).matches("\\p{ASCII}+").contains("131072");
        assertThat(codes.contains(";38;2;")).isEqualTo(depth == ColourDepth.TRUE_COLOUR);
        assertThat(codes.contains(";38;5;")).isEqualTo(depth == ColourDepth.INDEXED);
        assertThat(codes.contains(";39;49m") || codes.contains(";48;")).isEqualTo(depth != ColourDepth.NONE);
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void everyTileUpTo2048HasItsOwnColourEvenAmong256(Theme theme) {
        assertThat(IntStream.rangeClosed(1, 11)
                        .mapToObj(rank -> theme.palette().tile(1 << rank).code(4, ColourDepth.INDEXED)))
                .doesNotHaveDuplicates()
                .doesNotContain(theme.palette().slot().code(4, ColourDepth.INDEXED));
    }

    @Test
    void onlyTheRowsThatChangedAreWrittenAgain() {
        FrameEncoder encoder = new FrameEncoder();
        Canvas canvas = frame(new DisplaySettings(ColourDepth.NONE, true, Theme.DARK, true), TileSize.SMALL);
        assertThat(encoder.encode(canvas)).contains("128k");

        assertThat(encoder.encode(canvas)).isEmpty();
        canvas.text(0, 20, "news", Colour.DEFAULT);
        assertThat(encoder.encode(canvas))
                .contains("\033[21;1H", "news")
                .containsOnlyOnce("H")
                .doesNotContain("J");
    }

    @Test
    void mergingTilesMeetAndThenSwell() {
        Slide slide = BOARD.slide(Direction.LEFT);
        Animation animation = new Animation(BOARD, slide, slide.board());

        assertThat(animation.at(45)).contains(new Sprite(2, 0, 0, 0), new Sprite(2, 0, 0.25, 0));
        assertThat(animation.at(100)).contains(new Sprite(4, 0, 0, 1));
        assertThat(animation.at(Animation.MILLIS)).contains(new Sprite(4, 0, 0, 0));
    }

    @Test
    void withoutAThemeNumbersHaveTheTerminalsOwnTextColourAndNothingIsYellow() {
        Canvas canvas = new Canvas(50, 24, new DisplaySettings(ColourDepth.BASIC, true, Theme.DARK, true));
        GT2048Board board = BoardNotation.parse("2 4 8 16 32 64 128 256 512 1024 2048 4096 . . . .", 4);
        new BoardPainter(4, TileSize.LARGE, 0, 0).paint(canvas, Sprite.of(board));

        assertThat(new FrameEncoder().encode(canvas))
                .contains(";1;39;49m16\033", ";1;39;49m2048\033")
                .doesNotContain(";33;");
    }

    @ParameterizedTest
    @CsvSource({"80, 24, LARGE", "120, 40, VERY_LARGE", "200, 55, GIANT", "40, 30, MEDIUM"})
    void theTilesGrowWithTheWindow(int columns, int rows, TileSize expected) {
        assertThat(Layout.fit(4, columns, rows).orElseThrow().board().tileSize())
                .isEqualTo(expected);
    }

    @Test
    void wideNamesAreShortenedByColumns() {
        assertThat(TextFormat.shorten("日本語の名前", 8)).isEqualTo("日本語…");
    }

    private static Canvas frame(DisplaySettings settings, TileSize tileSize) {
        Canvas canvas = new Canvas(50, 24, settings);
        new BoardPainter(4, tileSize, 0, 0).paint(canvas, Sprite.of(BOARD));
        return canvas;
    }
}
