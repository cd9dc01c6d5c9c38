package org.gridarcade.cycles.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.check.AlteredServers.broadcasts;
import static org.gridarcade.cycles.check.AlteredServers.frames;
import static org.gridarcade.cycles.check.AlteredServers.positions;
import static org.gridarcade.cycles.check.AlteredServers.replies;
import static org.gridarcade.cycles.check.AlteredServers.repliesTo;
import static org.gridarcade.cycles.check.AlteredServers.requests;
import static org.junit.jupiter.api.Named.named;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerCheckTest {
    private static final long TIME_LIMIT_MILLIS = 110_000;
    private static final int SEEDS = 3;

    static Map<Requirement, Verdict> only(Class<? extends Verdict> kind, Map<Requirement, Verdict> verdicts) {
        Map<Requirement, Verdict> chosen = new EnumMap<>(verdicts);
        chosen.values().removeIf(verdict -> !kind.isInstance(verdict));
        return chosen;
    }

    private static void assertAllMet(SimulatedServer server) {
        Map<Requirement, Verdict> verdicts = server.check();
        assertThat(verdicts).containsOnlyKeys(Requirement.values());
        assertThat(only(Verdict.Unmet.class, verdicts)).isEmpty();
        assertThat(only(Verdict.NotTried.class, verdicts)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 10})
    void ourServerMeetsEveryRequirement(int seats) {
        assertAllMet(new SimulatedServer(seats, Schedule.STANDARD, 1));
    }

    @ParameterizedTest
    @EnumSource
    void eachRequirementFailsOnAServerThatBreaksItAndNoOtherDoes(Requirement requirement) {
        assertThat(FaultyServers.breaking(requirement)).isNotEmpty().allSatisfy(server -> {
            assertThat(only(Verdict.Unmet.class, server.check())).containsOnlyKeys(requirement);
            assertThat(server.millis()).isLessThan(TIME_LIMIT_MILLIS);
        });
    }

    static Stream<Named<SimulatedServer>> otherReadings() {
        return Stream.of(
                named("no launch timer", new SimulatedServer(3, AlteredServers.NO_LAUNCH, 1)),
                named("no countdown", new SimulatedServer(3, new Schedule(0, Timing.STANDARD, 200), 1)),
                named(
                        "only the latest frame",
                        broadcasts(text -> List.of(frames(text).get(frames(text).size() - 1)))),
                named("a datagram for each frame", broadcasts(AlteredServers::frames)),
                named("a datagram for each record", broadcasts(text -> List.of(text.split(" ")))),
                named("another game in the group", broadcasts(text -> List.of("Ada,1,1,on Bo;2", text))),
                named("names in capitals", broadcasts(text -> List.of(text.replace("chk", "CHK")))),
                named("y upwards, from 1", positions((rider, start, at) -> new Place(at.x() + 1, 1000 - at.y()))),
                named("other refusals", replies("FAILED .*", "FAILED no")),
                named("idle until the game starts", replies("WAITING", "IDLE")),
                named("line ends", replies("\\z", "\r\n")),
                named("colours only in hex", requests("COLOUR [a-z]+", "COLOUR ?")),
                named("an empty leader board is refused", repliesTo("GET", "^OKAY$", "FAILED no scores yet")));
    }

    @ParameterizedTest
    @MethodSource("otherReadings")
    void anotherReadingOfTheOpenPointsMeetsEveryRequirement(SimulatedServer server) {
        assertAllMet(server);
    }

    @Test
    void botsDelaysAndLostBroadcastsFailNothing() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            int delay = 1 + random.nextInt(60);
            SimulatedServer server = new SimulatedServer(3 + random.nextInt(8), Schedule.STANDARD, seed) {
                @Override
                long delayMillis(Incoming datagram) {
                    return delay;
                }

                @Override
                void broadcast(String datagram) {
                    if (random.nextInt(50) > 0) {
                        super.broadcast(datagram);
                    }
                }
            };
            server.real.server.setBots(seed % 3, Level.EASY);
            Map<Requirement, Verdict> verdicts = server.check();

            assertThat(only(Verdict.Unmet.class, verdicts)).as("seed %d", seed).isEmpty();
            assertThat(only(Verdict.Met.class, verdicts)).as("seed %d", seed).containsKey(Requirement.TURNS);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 60, 150, 250, 330, 450, 560, 640})
    void aShortTimeLimitFailsNothing(int frames) {
        SimulatedServer server = new SimulatedServer(3, new Schedule(60, new Timing(60, frames), 200), 1);

        assertThat(only(Verdict.Unmet.class, server.check())).isEmpty();
    }

    @Test
    void anIdleServerIsNotFailedAndTheReportSaysWhyLittleWasTried() {
        Map<Requirement, Verdict> verdicts = new SimulatedServer(0, Schedule.STANDARD, 1).check();

        assertThat(only(Verdict.Unmet.class, verdicts)).isEmpty();
        assertThat(verdicts.get(Requirement.WINNER))
                .isEqualTo(new Verdict.NotTried("the server was not waiting for riders: it says \"IDLE\""));
    }

    @Test
    void aWinTooSmallForAFullLeaderboardIsNotAFailure() {
        Map<Requirement, Verdict> verdicts =
                repliesTo("GET", ".+", "OKAY Ada:9000 Bo:8000").check();

        assertThat(only(Verdict.NotTried.class, verdicts))
                .containsOnlyKeys(Requirement.LEADERBOARD_ENTRY, Requirement.SCORE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "false | nothing answers on that port, by UDP or TCP",
                "true | the port takes TCP connections, but does not answer UDP, which the check speaks"
            })
    void aSilentPortFailsWithWhatWasFoundThere(boolean acceptsTcp, String found) {
        SimulatedServer server = new SimulatedServer() {
            @Override
            public void send(String request) {}

            @Override
            public boolean acceptsTcp() {
                return acceptsTcp;
            }
        };

        assertThat(only(Verdict.Unmet.class, server.check()))
                .containsExactly(Map.entry(
                        Requirement.STATE_REPLY,
                        new Verdict.Unmet("GAME STATE", "a reply", "nothing in 3 tries: " + found)));
    }

    static Stream<Named<SimulatedServer>> tiresomeServers() {
        return Stream.of(
                named("never starts", replies("PLAYING|GAME OVER.*", "WAITING")),
                named("never ends", replies("GAME OVER.*", "PLAYING")),
                named("garbage", replies(".+", "\0\uFFFD".repeat(2000) + "x")),
                named("slow", new SimulatedServer() {
                    @Override
                    long delayMillis(Incoming datagram) {
                        return 1900;
                    }
                }),
                named("floods", new SimulatedServer() {
                    @Override
                    public Optional<Incoming> receive(long untilMillis) {
                        return super.receive(millis() + 1)
                                .or(() -> names.stream()
                                        .findFirst()
                                        .map(name -> new Multicast("192.0.2.1", name + ",1,1,on")));
                    }
                }));
    }

    @ParameterizedTest
    @MethodSource("tiresomeServers")
    void theCheckEndsWithinTwoMinutesWhateverTheServerDoes(SimulatedServer server) {
        assertThat(server.check()).containsOnlyKeys(Requirement.values());
        assertThat(server.millis()).isLessThan(TIME_LIMIT_MILLIS);
    }

    @Test
    void aServersTextCannotSteerOrFillTheTerminal() {
        Map<Requirement, Verdict> verdicts =
                replies(".+", "\033[2J\n\u202E" + "x".repeat(500)).check();

        assertThat(verdicts.get(Requirement.STATE_REPLY).toString()).contains("\"<U+001B>[2J<U+000A><U+202E>xxx");
        assertThat(verdicts.values())
                .allSatisfy(verdict -> assertThat(verdict.toString()).matches("[ -~]{1,300}"));
    }
}
