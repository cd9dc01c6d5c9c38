package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RoomFuzzTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void noOrderOfRequestsCausesAFaultOrAGameWithTooFewRiders(int seed) {
        Random random = new Random(seed);
        TestServer test = new TestServer(new Schedule(4, new Timing(1, 8), 6), seed, decision -> {});
        test.server.setPlayers(3);
        test.server.setBots(seed % 3, Level.EASY);
        if (seed % 2 == 0) {
            test.server.setHostKey("key");
        }
        List<TestLineClient> clients =
                Stream.generate(() -> new TestLineClient(test)).limit(5).toList();
        for (int step = 0; step < 3000; step++) {
            String request = RandomRequests.next(random);
            String reply = request.startsWith("ADD") && random.nextBoolean()
                    ? test.ask(request)
                    : clients.get(random.nextInt(clients.size())).ask(request);
            assertThat(reply).as(request).doesNotContain("fault");
            test.tick(random.nextInt(3));
        }

        assertThat(test.log).noneMatch(line -> line.contains("fault"));
        assertThat(test.notices)
                .filteredOn(Notice.Start.class::isInstance)
                .hasSizeGreaterThan(5)
                .allSatisfy(start -> assertThat(((Notice.Start) start).riders()).hasSizeBetween(2, 10));
    }
}
