package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class LoadShedderTest {
    private final TestServer test = new TestServer(new Schedule(4, new Timing(0, 0), 10), 1);

    private TestLineClient duel() {
        TestLineClient both = new TestLineClient(test);
        both.create("2");
        both.must("RIDE Ada any", "RIDE Bo any");
        test.tick(30);
        return both;
    }

    private void fillTheServer() {
        IntStream.range(0, LoadShedder.GAMES_ALWAYS_ALLOWED).forEach(game -> duel());
        test.server.reportLoad(0.9, false);
    }

    @Test
    void newGamesWaitAreToldWhyAndStartInTheOrderInWhichTheyAsked() {
        fillTheServer();
        TestLineClient first = duel();
        TestLineClient second = duel();
        assertThat(first.latest("WAIT")).isEqualTo("WAIT busy");
        assertThat(first.view().next().framesLeft()).isEmpty();
        assertThat(first.view().may(Action.BEGIN)).isFalse();

        test.server.reportLoad(0.43, false);
        test.tick(30);
        assertThat(first.latest("WAIT")).isEqualTo("WAIT nothing");
        assertThat(first.heard("FRAME")).isNotEmpty();
        assertThat(second.heard("START")).isEmpty();
        assertThat(test.log)
                .filteredOn(line -> line.contains("all the games that it can"))
                .hasSize(1);
    }

    @Test
    void aRoomThatNoLongerWantsToStartHoldsNobodyUp() {
        fillTheServer();
        duel().must("LEAVE");
        TestLineClient second = duel();
        for (int measurement = 0; measurement < 2; measurement++) {
            test.server.reportLoad(0.43, false);
            test.tick(5);
        }

        assertThat(second.heard("START")).hasSize(1);
    }

    @Test
    void lateFramesHoldGamesBackButAFewMayAlwaysRun() {
        test.server.reportLoad(1, true);
        assertThat(duel().heard("START")).hasSize(1);

        fillTheServer();
        test.server.reportLoad(0.1, true);
        assertThat(duel().heard("START")).isEmpty();
    }
}
