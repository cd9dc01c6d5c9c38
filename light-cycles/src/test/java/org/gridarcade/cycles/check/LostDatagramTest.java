package org.gridarcade.cycles.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.cycles.check.ServerCheckTest.only;

import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks our own server over a network that loses datagrams. */
class LostDatagramTest {
    /** Each datagram is put to the predicate, as "request TEXT", "reply TEXT OF ITS REQUEST" or "broadcast". */
    private static Map<Requirement, Verdict> checkLosing(long seed, Predicate<String> isLost) {
        return new SimulatedServer(3, Schedule.STANDARD, seed) {
            @Override
            public void send(String request) {
                if (!isLost.test("request " + request)) {
                    String reply = answer(request);
                    if (!isLost.test("reply " + request)) {
                        deliver(new Answer(reply));
                    }
                }
            }

            @Override
            void broadcast(String datagram) {
                if (!isLost.test("broadcast")) {
                    super.broadcast(datagram);
                }
            }
        }.check();
    }

    private static void assertAllMetLosing(String kind, int number) {
        AtomicInteger seen = new AtomicInteger();
        Map<Requirement, Verdict> verdicts =
                checkLosing(1, datagram -> datagram.matches(kind + ".*") && seen.incrementAndGet() == number);

        assertThat(seen).hasValueGreaterThanOrEqualTo(number);
        assertThat(verdicts)
                .as("datagram %d lost", number)
                .allSatisfy((requirement, verdict) -> assertThat(verdict).isEqualTo(new Verdict.Met()));
    }

    @ParameterizedTest
    @CsvSource({
        "request ADD, 1",
        "reply ADD, 1",
        "reply ADD, 3",
        "reply ADD, 5",
        "request USER.*a TURN, 1",
        "reply USER.*a TURN, 1",
        "request USER.*faster, 1",
        "reply USER.*faster, 1",
        "broadcast, 1"
    })
    void aLostDatagramChangesNoVerdict(String kind, int number) {
        assertAllMetLosing(kind, number);
    }

    @Test
    void aLateReplyIsNotTakenForTheNextRequests() {
        AtomicInteger replies = new AtomicInteger();
        SimulatedServer server = new SimulatedServer() {
            @Override
            long delayMillis(Incoming datagram) {
                return datagram instanceof Answer && replies.incrementAndGet() % 7 == 0 ? 250 : 20;
            }
        };

        assertThat(only(Verdict.Unmet.class, server.check())).isEmpty();
    }

    @Test
    @Tag("slow")
    void eachDatagramLostInTurnChangesNoVerdict() {
        AtomicInteger datagrams = new AtomicInteger();
        checkLosing(1, datagram -> datagrams.incrementAndGet() < 0);
        assertThat(datagrams).hasValueGreaterThan(1000);
        for (int number = 1; number <= datagrams.get(); number++) {
            assertAllMetLosing("", number);
        }
    }

    @Test
    @Tag("slow")
    void losingOneDatagramInFiftyFailsNothing() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Map<Requirement, Verdict> verdicts = checkLosing(seed, datagram -> random.nextInt(50) == 0);

            assertThat(only(Verdict.Unmet.class, verdicts)).as("seed %d", seed).isEmpty();
            assertThat(only(Verdict.Met.class, verdicts)).as("seed %d", seed).containsKey(Requirement.TURNS);
        }
    }
}
