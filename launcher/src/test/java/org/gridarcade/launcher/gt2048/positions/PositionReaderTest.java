package org.gridarcade.launcher.gt2048.positions;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.BrokenInputStream;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionReaderTest {
    private static final String ONE_LINE = "0 0 0 0 2 0 0 4 0 8 0 0 16 32 64 131072";
    private static final GT2048Board BOARD = BoardNotation.parse(ONE_LINE, 4);

    private static List<GT2048Board> read(byte[] text) throws IOException {
        PositionReader reader = new PositionReader(new ByteArrayInputStream(text));
        List<GT2048Board> boards = new ArrayList<>();
        for (var next = reader.next(); next.isPresent(); next = reader.next()) {
            boards.add(next.get());
        }
        return boards;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ONE_LINE,
                "My games\n\na,b,c,d\n0,0,0,0\n2,0,0,4\n0,8,0,0\n16,32,64,131072",
                "2048 report,,,\nGoal,2048,,\n2031-05-06,,,\n,,,\na,b,c,d\n,,,\n2,,,4\n,8,,\n16,32,64,131072",
                "2048\n\"Ada's games,\nweek 2\"\nid,board\n1," + ONE_LINE,
                "Board positions\nSeed: 12\nid,board\n1," + ONE_LINE,
                "Game 2, move 128:\n" + ONE_LINE,
                "id,board,note\n1," + ONE_LINE + ",\"so \"\"close\"\",\r\n\r\n#2 2 2 2\"",
                "id;\"my\nnote\";board\n1;a 5\" screen;\"0 0 0 0\n2 0 0 4\n0 8 0 0\n16 32 64 131072\"",
                "# she said, \"left\n" + ONE_LINE,
                "// exported today\n0 0 0 0\n\n2 0 0 4\n0 8 0 0\n16 32 64 131072",
                "d,c,b,a\n0,0,0,0\n4,0,0,2\n0,0,8,0\n131072,64,32,16",
                "#My game\n#TODO\n#WOW!\n#A, B and C\n#1\n####\n" + ONE_LINE + " #Best so far [",
                "[[0 0 0 0]\n [2 0 0 4] # NumPy\n [0 8 0 0]\n [16 32 64 131072]]",
                "[0 0 0 0 2 0 0 4 0 8 0 0 16\n 32 64 131072]",
                "[0][0][0][0]\n[2,0,0,4],\n{0,8,0,0}\n[16,32] [64,131072]",
                "0;0;0;0\n2,0;0,0;0,0;4,0\n0;8;0;0\n16;32;64;131.072",
                ",,,\n2,,,4\n,8,,\n16,32,64,\"131,072\"",
                "{\"name\":\"Ada :-] #1\",\r\n'Board':[0,0,0,0,2,0,0,4,0,8,0,0,16,32,64,131072,]}",
                "{\"board\":[[null,null,null,null],[{\"value\":2},null,null,{\"value\":4}],"
                        + "[null,{\"value\":8},null,null],[{\"value\":16},{\"value\":32},64,131072]]}",
                "a,b,c,d\n-,-,-,-\n0,0,0,0\n2,0,0,4\n0,8,0,0\n16,32,64,131072",
                "a,b,c,d\n-,-,-,-\n2,-,-,4\n-,8,-,-\n16,32,64,131072",
                "a,b,c,d\n---,---,---,---\n,,,\n2,,,4\n,8,,\n16,32,64,131072",
                "|a|b|c|d|\n|-|-|-|-|\n|-|-|-|-|\n|2|-|-|4|\n|-|8|-|-|\n|16|32|64|131072|",
                ",0,1,2,3\n0,0,0,0,0\n1,2,0,0,4\n2,0,8,0,0\n3,16,32,64,131072",
                "note;c2;c1;c3;c4\n\"a;b\";0;0;0;0\nGame #1;0;2;0;4\n;8;0;0;0\n7;32;16;64;131072",
                "id,board,score\n1,\"" + ONE_LINE + "\",64",
                "id,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15,c16\n-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-\n"
                        + "2,0,0,0,0,2,0,0,4,0,8,0,0,16,32,64,131072",
                "None,None,None,None\n2,None,None,4\nNone,8,None,None\n16,32,64,131072",
                "```csv\n0,0,0,0\n2E+00,0,0,4\n  \n0,8,0,0\n1.6e1,32,64,131072\n```",
                "\uFEFF# Ada's game\r\n\r\n. . . .\r\n2 . . 4 # oops\r\n. 8 . .\r\n16 32 64 131072",
                "0 0 0 0\r\r2 0 0 4\r\r0 8 0 0\r\r16 32 64 131072",
                ",,,\n2,,,4\n,8,,\n16,32,64,131072",
                "\t\t\t\n2\t\t\t4\n\t8\t\t\n16\t32\t64\t131072",
                ",,,,2,,,4,,8,,,16,32,64,131072",
                ";;;\n0;0;0;0\n2.0;0;0;4\n0;8;0;0\n16;32;64;131072\n;;;",
                "+--+\n| | | | |\n+--+\n|2| | |4|\n+--+\n| |8| | |\n+--+\n|16|32|64|131072|\n+--+",
                "┌─┐\n│ │ │ │ │\n│2│ │ │4│\n│ │8│ │ │\n│16│32│64│131072│\n└─┘",
                "[\n [0,0,0,0],\n [2,0,0,4],\n [0,8,null,0],\n [16,32,64,131072]\n]",
                "{\"score\": 64,\n \"board\": [[0,0,0,0],[2,0,0,4],[0,8,0,0],[16,32,64,131072]]}",
                "{\"grid\":{\"size\":4,\"cells\":[[null,{\"position\":{\"x\":0,\"y\":1},\"value\":2},null,"
                        + "{\"value\":16}],[null,null,{\"value\":8},{\"value\":32}],[null,null,null,{\"value\":64}],"
                        + "[null,{\"value\":4},null,{\"value\":131072}]]},\"score\":4}"
            })
    void positionsAreReadAsTypedOrExported(String text) throws IOException {
        assertThat(read((text + "\n" + text).getBytes(UTF_8))).containsExactly(BOARD, BOARD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a00010020300456f",
                "0xA00010020300456F",
                "id,board\n7,a00010020300456f",
                "{\"board\": \"a00010020300456f\", \"score\": 4}",
                "Mine\na,b,c,d\n1024,,,\n2,,,4\n,8,,\n16,32,64,32768 # so far",
                "1,024 0 0 0 / 2 0 0 4 / 0 8 0 0 / 16 32 64 32768"
            })
    void anOptionAndAFileReadTheSameTextAlikeHexIncluded(String text) throws IOException {
        GT2048Board board = BoardNotation.parse("1024 0 0 0 2 0 0 4 0 8 0 0 16 32 64 32768", 4);

        assertThat(read(text.getBytes(UTF_8))).containsExactly(board);
        assertThat(PositionReader.parse(text, 4)).isEqualTo(board);
    }

    @Test
    void anOptionHoldsOneBoardWhoseCellsMayBeWrappedAnywhere() {
        assertThat(PositionReader.parse("0 0 0 0 2 0 0 4 0\n8 0 0 16 32 64 131072", 4))
                .isEqualTo(BOARD);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionReader.parse(ONE_LINE + "\n" + ONE_LINE, 4))
                .withMessageContaining("more than one position");
    }

    @ParameterizedTest
    @ValueSource(strings = {"My board", "This is my board", "Board", "Ada's best game so far", "Week two,,,\n,,,"})
    void aTitleNeedsNoHeaderBelowIt(String title) throws IOException {
        assertThat(read((title + "\n0 0 0 0\n2 0 0 4\n0 8 0 0\n16 32 64 131072").getBytes(UTF_8)))
                .containsExactly(BOARD);
    }

    @Test
    void aHeaderAndUtf16AreUnderstood() throws IOException {
        String text = "#TODO check\n\n a , b , c , d \n0,0,0,0\n2,0,0,4\n0,8,0,0\n16,32,64,131072\n";

        assertThat(read(text.getBytes(UTF_16))).containsExactly(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 0 0 0~2 3 0 0                   | line 2: 3 is not a tile
            two,,,4~2,0,0,0                   | line 1: 'two' is not a cell
            2 two 0 0~a,b,c,d                 | line 1: 'two' is not a cell
            a,b,c,d~oops,,,~2,0,0,0           | line 2: 'oops' is not a cell
            hello there~my friend             | line 1: 'hello' is not a cell
            Title,,,~,,,~2,,,4                | line 2: the blank fields may be an empty row or a gap
            id,board~1,"2 0 0 0~2 0 0 0       | line 2: a quote is opened and never closed
            000010020300456                   | line 1: a board in hex has 16 digits, one for each cell, not 15
            ~~2 x 0 0                         | line 3: 'x' is not a cell
            #REF!,0,0,2                       | line 1: '#REF!' is not a cell
            0,0,0,2,#N/A                      | line 1: '#N' is not a cell
            2 0 0 0~a,b,c,d                   | line 2: 'a' is not a cell
            2,4,8,#NV~2,0,0,0                 | line 1: '#NV' is not a cell
            2 0 0 -2                          | line 1: '-2' is not a cell
            2 0 0 262144                      | line 1: '262144' is not a cell
            2 0 0 0~2 0 0                     | line 2: a row has 4 cells and a position 16, not 3
            ~2 0 0 0~2 0 0 0                  | line 2: the position that starts here has only 2 of its 4 rows
            2 0 0 0~2 0 0 0~2 0 0 0~~4 0 0 0  | line 1: the position that starts here has only 3 of its 4 rows
            1,2,0,0,4                         | line 1: 1 is not a tile
            2,2,0,0,4                         | line 1: a row has 4 cells and a position 16, not 5; an extra column
            2,4,8,####                        | line 1: '####' is not a cell
            a,b,c,d,e~2,0,0,4,8               | line 2: the header does not tell which of its 5 columns
            id,a,b,c,d~2,0,0,4                | line 2: the header has 5 columns, but this line has 4
            a b c d~- - - -~2 4 2 4~4 2 4 2~2 4 2 4 | line 2: the dashes may be an empty row or the header's underline
            [[2,0,0],[0,0,0,0,0],[0,0,0,0],[0,0,0,0]] | line 1: the rows differ in length
            [{"board":[2]},{"board":[4]}]     | line 1: the JSON is a list of positions
            {"board":[{"tile":2}]}            | line 1: a tile that is an object needs a number named value
            a,b,c~2,0,0                       | line 2: the header does not tell which of its 3 columns
            {"board": [NaN]}                  | line 1: 'NaN' is not a cell
            a,b,c,d~2,0,0,                    | line 2: a field is blank
            {"score": 4}                      | line 1: the JSON has no array named board
            {"board": [2, 4                   | line 1: the JSON is broken
            {"board": [2, 4, 0, 0]}           | line 1: a position has 16 cells, not 4
            """)
    void aBadPositionNamesTheLineAndTheCause(String text, String message) {
        assertThatIOException()
                .isThrownBy(() -> read(text.replace('~', '\n').getBytes(UTF_8)))
                .withMessageStartingWith(message);
    }

    @Test
    void anotherEncodingIsNamedAsTheCauseUnlessItIsOnlyInAComment() throws IOException {
        Charset windows = Charset.forName("windows-1252");

        assertThat(read((ONE_LINE + " # Zoë").getBytes(windows))).containsExactly(BOARD);
        assertThatIOException()
                .isThrownBy(() -> read("2 · · 4".getBytes(windows)))
                .withMessageStartingWith("line 1: the text is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ONE_LINE + "\r",
                "a,b,c,d\n0,0,0,0\n2,0,0,4\n0,8,0,0\n16,32,64,131072\n",
                "[[0 0 0 0]\n[2 0 0 4]\n[0 8 0 0]\n[16 32 64 131072]]\n",
                "{\"board\":\n[0,0,0,0,2,0,0,4,0,8,0,0,16,32,64,131072]}\n"
            })
    void nothingIsReadBeyondAPosition(String text) throws IOException {
        InputStream pipe =
                new SequenceInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)), new BrokenInputStream());

        assertThat(new PositionReader(pipe).next()).contains(BOARD);
    }

    @Test
    void deepNestingGetsAMessage() {
        assertThatIOException()
                .isThrownBy(() -> read(("[".repeat(999) + "2" + "]".repeat(999)).getBytes(UTF_8)))
                .withMessageStartingWith("line 1: a row has 4 cells");
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThatIOException()
                .isThrownBy(() -> read("2 ".repeat(100_000).getBytes(UTF_8)))
                .withMessage("line 1: a position is at most 10000 characters long");
    }
}
