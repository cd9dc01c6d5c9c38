package org.gridarcade.cycles.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.check.AlteredServers.broadcasts;
import static org.gridarcade.cycles.check.AlteredServers.repliesTo;
import static org.gridarcade.cycles.check.ServerCheckTest.only;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A deviation fails its own line, and leaves untried only the lines that rest on it. */
class DeviationTest {
    private static void assertVerdicts(SimulatedServer server, String failed, String notTried) {
        Map<Requirement, Verdict> verdicts = server.check();
        assertThat(ids(only(Verdict.Unmet.class, verdicts))).as("%s", verdicts).isEqualTo(failed);
        assertThat(ids(only(Verdict.NotTried.class, verdicts)))
                .as("%s", only(Verdict.NotTried.class, verdicts))
                .isEqualTo(notTried);
    }

    private static String ids(Map<Requirement, Verdict> verdicts) {
        return String.join(" ", verdicts.keySet().stream().map(Requirement::id).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            GAME; WAITING;           WAITING FOR USERS;  state-reply;       ''
            GAME; PLAYING;           State: playing;     state-reply;       ''
            GAME; WAITING|PLAYING;   7;                  state-reply;       ''
            GAME; GAME OVER (.*);    GAME OVER $1 wins!; state-reply;       ''
            GAME; GAME OVER .*;      FINISHED;           state-reply;       winner
            GAME; GAME OVER .*;      GAME OVER Zed;      winner;            ''
            ADD;  OKAY;              ok, welcome;        add-user-reply;    ''
            ADD;  FAILED;            Error:;             add-user-reply;    ''
            ADD;  OKAY;              200;                add-user-reply;    unique-names unique-colours
            GET;  :;                 ' = ';              leaderboard-reply; ''
            GET;  .+;                what?;              leaderboard-reply; leaderboard-entry score
            """)
    void aReplyThatIsSlightlyOff(String request, String regex, String replacement, String failed, String notTried) {
        assertVerdicts(repliesTo(request, regex, replacement), failed, notTried);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '       | ;           | ''
            ' '       | ''          | ''
            ,         | ', '        | ''
            ,on       | ,TRUE       | ''
            (,\\d+)   | $1.0        | ''
            ^         | 'FRAME 7: ' | ''
            ,o[nf]+   | $0,red      | ''
            ,o[nf]+   | ''          | wall-switch wall-gap wall-crash score
            """)
    void aBroadcastThatIsSlightlyOff(String regex, String replacement, String notTried) {
        assertVerdicts(broadcasts(text -> List.of(text.replaceAll(regex, replacement))), "broadcast-form", notTried);
    }

    @ParameterizedTest
    @CsvSource({
        "USER, user-reply, ''",
        "GET, leaderboard-reply, leaderboard-entry score",
        "ADD, add-user-reply, unique-names unique-colours"
    })
    void aRequestThatIsObeyedButNeverAnswered(String start, String failed, String notTried) {
        SimulatedServer server = new SimulatedServer() {
            @Override
            public void send(String request) {
                String reply = answer(request);
                if (!request.startsWith(start)) {
                    deliver(new Answer(reply));
                }
            }
        };
        assertVerdicts(server, failed, notTried);
    }

    @Test
    void twoRidersOfOneNameAreToldApart() {
        SimulatedServer server = new SimulatedServer(4, Schedule.STANDARD, 1) {
            @Override
            String answer(String request) {
                boolean isNamesake = names.size() == 1 && request.startsWith("ADD USER " + names.get(0));
                return super.answer(isNamesake ? request.replace(names.get(0), "twin") : request);
            }

            @Override
            void broadcast(String datagram) {
                super.broadcast(datagram.replace("twin", names.get(0)));
            }
        };
        assertVerdicts(server, "unique-names", "");
    }

    @Test
    void theTopSpeedIsNotDerivedFromAWrongLowestSpeed() {
        assertVerdicts(FaultyServers.breaking(Requirement.FRAME_RATE).get(0), "frame-rate", "top-speed");
    }

    @Test
    void aCycleThatStopsIsSetOffAgainForItsSpeeds() {
        assertVerdicts(FaultyServers.stoppingWhenSlowed(), "keeps-moving", "winner leaderboard-entry score");
    }

    @Test
    void manyFaultsAreAllFoundInOneGame() {
        SimulatedServer server = new SimulatedServer() {
            @Override
            String answer(String request) {
                return super.answer(request.replaceAll("(b CYCLE COLOUR) red", "$1 #123456"))
                                .replace("WAITING", "WAITING FOR USERS")
                                .replaceAll(":(\\d+)", "=$10")
                                .toLowerCase(Locale.ROOT)
                        + "\n";
            }

            @Override
            void broadcast(String datagram) {
                super.broadcast(datagram.replace(' ', '\n').toUpperCase(Locale.ROOT));
            }
        };
        assertVerdicts(
                server,
                "state-reply add-user-reply leaderboard-reply user-reply unique-colours broadcast-form score",
                "");
    }
}
