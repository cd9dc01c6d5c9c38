package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseCodesTest {
    private static final Set<Feature> CODES = Set.of(Feature.CODES);

    private final TestServer test = new TestServer(new Schedule(2, new Timing(1, 20), 10), 1);

    private TestServer.TestClient sending(String... requests) {
        TestServer.TestClient client = test.new TestClient();
        for (String request : requests) {
            assertThat(client.ask(request)).startsWith("OKAY");
        }
        return client;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DANCE                             | bad-request
            ADD USER a,b CYCLE COLOUR blue    | bad-name
            ADD USER Bo CYCLE COLOUR sparkly  | bad-colour
            ADD USER ADA CYCLE COLOUR blue    | name-taken
            ADD USER Bo CYCLE COLOUR red      | colour-taken
            USER Ada GO faster                | not-started
            ENTER AAAAAA                      | no-such-room
            BOTS easy                         | not-seated
            HELLO 1                           | not-allowed
            """)
    void onlyAClientThatAsksGetsTheCodeBeforeTheSameReason(String request, String code) {
        test.server.setPlayers(3);
        sending("ADD USER Ada CYCLE COLOUR red");

        String plain = sending("HELLO 1").ask(request);

        assertThat(plain).startsWith("FAILED ").doesNotContain(code);
        assertThat(sending("HELLO 1", "USE codes").ask(request)).isEqualTo(plain.replace("FAILED", "FAILED " + code));
    }

    @Test
    void theCodeSaysWhereTheRoomIsInItsRound() {
        TestServer.TestClient late = sending("HELLO 1", "USE codes");
        String join = "ADD USER Di CYCLE COLOUR red";
        assertThat(late.ask(join)).startsWith("FAILED idle ");

        test.server.setPlayers(3);
        test.seat("Ada", "Bo", "Cy");
        test.tickUntil("PLAYING");
        assertThat(late.ask(join)).startsWith("FAILED no-free-seat ");
        assertThat(late.ask("USER Ada GO faster")).startsWith("FAILED not-your-rider ");
        assertThat(late.ask("USER Di GO faster")).startsWith("FAILED no-such-rider ");

        test.tickUntil("GAME OVER");
        assertThat(late.ask(join)).startsWith("FAILED game-over ");
    }

    @Test
    void useNeedsHelloAndAnswersWithTheFeaturesThatTheServerHas() {
        assertThat(sending().ask("USE codes")).startsWith("FAILED that request is part of the feed");
        assertThat(sending("HELLO 1").ask("use jetpacks CODES")).isEqualTo("OKAY codes");
        assertThat(sending("HELLO 1").ask("USE jetpacks")).isEqualTo("OKAY");
    }

    @Test
    void aNewConnectionToASessionStartsWithNoFeatures() {
        TestServer.TestClient first = sending();
        String secret = first.ask("HELLO 1").split(" ")[1];
        first.ask("USE codes");

        assertThat(sending("HELLO 1 " + secret).ask("ENTER AAAAAA")).startsWith("FAILED there is no room");
    }

    @ParameterizedTest
    @CsvSource({"name-taken,NAME_TAKEN", "from-a-later-version,UNKNOWN"})
    void aClientReadsTheCodeApartFromTheReason(String word, ReasonCode code) {
        Reply.Failed failed = (Reply.Failed)
                Reply.parse("FAILED " + word + " try again", CODES).orElseThrow();

        assertThat(failed).isEqualTo(new Reply.Failed(code, "try again"));
    }
}
