package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.gridarcade.cycles.server.TestServer;
import org.junit.jupiter.api.Test;

class ProtocolBotTest {
    private static final int FRAMES = 120;

    private static TestServer hardGame(boolean hurried) {
        TestServer test = new TestServer(new Schedule(4, new Timing(60, 6000), 4), 9);
        test.server.setPlayers(3);
        Map<TestServer.TestClient, ProtocolBot> bots = new LinkedHashMap<>();
        for (String name : List.of("A", "B", "C")) {
            TestServer.TestClient client = test.new TestClient();
            client.ask("HELLO 1");
            client.ask("ADD USER " + name + " CYCLE COLOUR #00000" + name);
            bots.put(client, new ProtocolBot(Name.of(name), Level.HARD, 1, 2));
        }
        for (int frame = 0; frame < FRAMES; frame++) {
            test.tick(1);
            bots.forEach((client, bot) -> {
                List<String> requests = bot.answer(List.copyOf(client.lines));
                client.lines.clear();
                requests.forEach(client.connection::handle);
                if (hurried) {
                    bot.hurry();
                }
            });
        }
        return test;
    }

    @Test
    void hurriedHardBotsChooseOtherMovesAndStillRide() {
        TestServer hurried = hardGame(true);

        assertThat(hurried.broadcasts).isNotEqualTo(hardGame(false).broadcasts);
        assertThat(hurried.log).contains("game started: 3 riders").noneMatch(line -> line.contains("derezzed"));
    }
}
