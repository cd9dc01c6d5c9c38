package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomMessagesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "RIDE any any",
                "RIDE Zoë #FF0000",
                "READY",
                "FIND",
                "HOST k3y",
                "BEGIN",
                "SET seats 2",
                "SET bots 9 hard",
                "SET match 0",
                "KICK Bo",
                "ALLOW Bo",
                "FREE Bo",
                "PASS Bo",
                "HOLD on",
                "LOCK off",
                "SET teams 5",
                "SET team Bo 0",
                "LEAVE",
                "LEAVE room",
                "CREATE 2 private"
            })
    void aRequestReadsBackAsItIsWrittenWhateverItsPadding(String line) {
        assertThat(Request.parse(" " + line + "\r\n\0").text()).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RIDE Ada          | a colour, or any
            RIDE a,b red      | a name has only
            ride Ada sparkly  | a common name
            SET seats 1       | from 2 to 10
            SET bots 10 easy  | from 0 to 9
            CREATE 1          | from 2 to 10
            SET match -1      | from 0 to 999
            SET speed 3       | seats, bots, match, rules
            READY now         | too many words
            """)
    void aBadRequestSaysWhatWasExpected(String line, String reason) {
        assertThatThrownBy(() -> Request.parse(line))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SETTINGS 4 3 easy 10 rush",
                "HOST you Ada",
                "HOST operator -",
                "NEXT - 1 0 2",
                "NEXT 20 0 3 0 Ada,#FF0000,riding easy-1,#A16830,bot",
                "QUEUE",
                "QUEUE Cy Zoë",
                "PLACES",
                "PLACES Ada,-,0 Bo,5,2",
                "DROPPED Ada away",
                "MATCH 10 4 Ada",
                "POINTS Ada,11,3,here,2,1,- Bo,2,0,away,1,0,- easy-1,0,0,bot,1,0,4",
                "SETTINGS 4 0 easy 10 rush 2",
                "MATCH 10 4 - final",
                "NEXT 20 0 0 0 Ada,#FF0000,ready,1",
                "RESULT 10 4 Ada",
                "STANDINGS Ada,11,3,here,2,1,-",
                "WAIT busy",
                "LOCK on",
                "VOTES Ada,easy Bo,-",
                "MEMBERS 1 Ada Bo",
                "HOST other Bo stand-in",
                "MAY",
                "MAY leave ready kick",
                "BOTS hard-2,hard easy-1,easy",
                "BARRED Cy Zoë"
            })
    void aNoticeReadsBackAsItIsWritten(String line) {
        assertThat(Notice.parse(line).map(Notice::text)).contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SETTINGS 4 0 easy 10 rush 0 new | SETTINGS 4 0 easy 10 rush
            MAY fly ready             | MAY ready
            PLACES Ada,0,0,new        | PLACES Ada,0,0
            """)
    void laterWordsAndFieldsAreIgnored(String later, String known) {
        assertThat(Notice.parse(later).map(Notice::text)).contains(known);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "OKAY", "HOST somebody -", "NEXT 1 2", "PLACES Ada", "SETTINGS 11 0 easy 0"})
    void anythingElseIsNoNotice(String line) {
        assertThat(Notice.parse(line)).isEmpty();
    }
}
