package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Heading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ADD USER Ada CYCLE COLOUR red            | ADD USER Ada CYCLE COLOUR #FF0000
            add  user Ada   cycle color #00e5ff      | ADD USER Ada CYCLE COLOUR #00E5FF
            ADD USER CYCLE CYCLE COLOUR Blue         | ADD USER CYCLE CYCLE COLOUR #0000FF
            Game State                               | GAME STATE
            get leaderboard                          | GET LEADERBOARD
            USER TURN TURN counterclockwise          | USER TURN TURN anticlockwise
            user Zoë go FASTER                       | USER Zoë GO faster
            USER 李雷 JETWALL Off                    | USER 李雷 JETWALL off
            USER Ada TURN clockwise at 12            | USER Ada TURN clockwise AT 12
            """)
    void requestsAreReadTolerantly(String typed, String plain) {
        assertThat(Request.parse(" " + typed + "\r\n\0").text()).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | unknown request
            GAME                                        | expected GAME STATE
            GAME STATE please                           | too many words
            ADD USER Ada King CYCLE COLOUR red          | a name of one word
            ADD USER Ada CYCLE COLOUR                   | ADD USER name CYCLE COLOUR value
            ADD USER Ada CYCLE COLOUR #12345            | #RRGGBB
            ADD USER Ada CYCLE COLOUR 256,0,0           | from 0 to 255
            ADD USER a,b CYCLE COLOUR red               | only letters
            ADD USER -a CYCLE COLOUR red                | starts with a letter
            ADD USER abcdefghijklmnopq CYCLE COLOUR red | 16 characters
            ADD USER 李李李李李李李李李李李 CYCLE COLOUR red | 32 bytes
            USER Ada TURN left                          | TURN clockwise or TURN anticlockwise
            USER Ada JETWALL                            | on or off
            USER Ada GO faster AT soon                  | a frame number
            HELLO 2                                     | HELLO 1
            """)
    void aRefusalSaysWhatWasExpected(String typed, String reason) {
        assertThatThrownBy(() -> Request.parse(typed)).hasMessageContaining(reason);
    }

    @Test
    void aRequestHasAtMost512Bytes() {
        assertThat(Request.parse("GAME STATE" + " ".repeat(502))).isEqualTo(Request.Simple.GAME_STATE);
        assertThatThrownBy(() -> Request.parse("GAME STATE" + " ".repeat(503))).hasMessageContaining("512 bytes");
    }

    @ParameterizedTest
    @CsvSource({"Ada,ADA", "Zoë,ZOE\u0308", "Straße,STRASSE", "ΟΔΟΣ,οδοσ", "Ａｄａ,ada", "a_b,A_B", "हिन्दी,हिन्दी"})
    void namesAreComparedIgnoringCaseAndFormAndShownAsTyped(String first, String second) {
        assertThat(Name.of(first)).isEqualTo(Name.of(second)).hasSameHashCodeAs(Name.of(second));
        assertThat(Name.of(second)).hasToString(second);
    }

    @Test
    void anAccentMakesAnotherNameButAnInvisibleLetterIsRefused() {
        assertThat(Name.of("Zoë")).isNotEqualTo(Name.of("Zoe"));
        assertThatThrownBy(() -> Name.of("Ada\u3164")).isInstanceOf(ProtocolException.class);
    }

    @Test
    void theFullestBroadcastStaysUnder1024Bytes() {
        List<Rider> riders = IntStream.range(0, 10)
                .mapToObj(i -> new Rider(Name.of("é".repeat(15) + (char) ('à' + i % 7)), Colour.PALETTE.get(i)))
                .toList();
        Frame frame = new Frame(
                0,
                IntStream.range(0, 10)
                        .mapToObj(i -> new CycleState(i, 999, 999, Heading.EAST, 10, false))
                        .toList());

        assertThat(Protocol.bytes(Broadcast.write(List.of(frame, frame), riders)))
                .isLessThan(1024);
    }

    @Test
    void theNulsThatPadABufferDoNotCountTowardsTheLimit() {
        String padding = "\0".repeat(1014);

        assertThat(Request.parse("GAME STATE" + padding)).isEqualTo(Request.Simple.GAME_STATE);
        assertThat(Request.parse(padding + "GAME STATE")).isEqualTo(Request.Simple.GAME_STATE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            light_gray | #D3D3D3
            DARK_GRAY  | #A9A9A9
            sky-blue   | #87CEEB
            0xFF0000   | #FF0000
            255,0,0    | #FF0000
            1,2,255    | #0102FF
            """)
    void coloursAreReadAsProgramsWriteThem(String written, String plain) {
        assertThat(Colour.of(written)).hasToString(plain);
    }
}
