package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.NoticeReader;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Test;

class RushServerTest {
    private static final RuleSet RULES = new RuleSet("rush", 2, 20, 10, 3, 40, 100);

    @Test
    void theHostsChoiceOfRulesHoldsFromTheNextGameAndBeginsAnotherMatch() {
        TestServer test = new TestServer(new Schedule(4, new Timing(1, 10), 20), 1);
        TestLineClient ada = new TestLineClient(test);
        String code = ada.create("3 private");
        ada.must("RIDE Ada any", "SET bots 2 easy", "BEGIN").await("OVER");
        assertThat(ada.heard("RULES")).isEmpty();
        assertThat(ada.latest("MATCH")).isEqualTo("MATCH 10 1 -");

        assertThat(ada.ask("SET rules blitz")).isEqualTo("FAILED bad-request the rules are classic or rush");
        ada.must("SET rules RUSH").await("START");
        assertThat(ada.view().settings().rules()).isEqualTo(RuleSet.RUSH);
        assertThat(ada.latest("RULES")).startsWith("RULES rush ");
        assertThat(ada.latest("MATCH")).isEqualTo("MATCH 10 0 -");
        assertThat(new TestLineClient(test).must("ENTER " + code).ask("SET rules classic"))
                .startsWith("FAILED not-allowed");
    }

    @Test
    void aLatecomerLearnsTheRulesAndEachCharge() {
        TestServer test = startGame();
        test.ask("USER Ada JETWALL off");
        test.tick(4);
        TestServer.TestClient late = watcher(test);
        test.tick(2);

        NoticeReader reader = new NoticeReader();
        RoomView room = new RoomView();
        late.lines.forEach(line -> reader.read(line).ifPresent(room::apply));
        GameView game = room.game().orElseThrow();
        assertThat(game.timing().rules()).isEqualTo(RULES);
        assertThat(RULES.gapFramesLeft(game.cycle(0))).isEqualTo(10 - game.frame());
        assertThat(RULES.charge(game.cycle(1))).isOne();
    }

    @Test
    void aClientThatSkipsTheRulesStillSeesTheTrueWallsAndResult() {
        TestServer test = startGame();
        TestServer.TestClient watcher = watcher(test);
        test.ask("USER Ada JETWALL off");
        test.tickUntil("GAME OVER");

        RoomView room = new RoomView();
        watcher.lines.forEach(line -> Notice.parse(line).ifPresent(room::apply));
        assertThat(test.log)
                .contains(room.game().orElseThrow().outcome().orElseThrow().summary());
        assertThat(test.broadcasts).allMatch(datagram -> datagram.matches("(\\w+,\\d+,\\d+,(on|off) ?)+"));
    }

    @Test
    void rulesThatAreDamagedOrNotNextToTheirStartAreIgnored() {
        String start = "START 60 6000 Ada,#FF0000,1,1,E,0,on";
        for (List<String> before : List.of(
                List.of("RULES rush 1 2 3"),
                List.of("RULES rush 1 2 3 4 5 999999"),
                List.of("RULES rush 1 2 3 4 5 6", "LOBBY 3"))) {
            NoticeReader reader = new NoticeReader();
            before.forEach(reader::read);
            assertThat(reader.read(start)).isEqualTo(Notice.parse(start));
        }
    }

    private static TestServer startGame() {
        TestServer test = new TestServer(new Schedule(0, Timing.STANDARD.withRules(RULES), 20), 1);
        test.server.setPlayers(3);
        test.seat("Ada", "Bo", "Cy");
        return test;
    }

    private static TestServer.TestClient watcher(TestServer test) {
        TestServer.TestClient client = test.new TestClient();
        client.ask("HELLO 1");
        return client;
    }
}
