package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotRiderTest {
    private static final Schedule SCHEDULE = new Schedule(20, new Timing(60, 300), 40);

    private static BotRider bot(SimulatedNetwork network, boolean classic, IntFunction<Rider> candidates) {
        return new BotRider(network.connect(classic).client, () -> Level.NORMAL.newBot(1), candidates);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void botsThatStartTogetherRideGameAfterGameAndSeeWhatTheServerSaw(boolean classic) {
        SimulatedNetwork network =
                new SimulatedNetwork(SCHEDULE, classic ? NetworkConditions.PERFECT : NetworkConditions.LOSSY, 4);
        List<BotRider> bots = Stream.generate(() ->
                        bot(network, classic, refusals -> new Rider(Name.of("Bot" + refusals), new Colour(refusals))))
                .limit(3)
                .toList();
        List<Outcome> outcomes = new ArrayList<>();
        network.runUntil(() -> {
            bots.forEach(bot -> bot.poll().ifPresent(outcomes::add));
            return outcomes.size() == 6;
        });

        assertThat(network.test.log)
                .containsAll(outcomes.stream().map(Outcome::summary).toList());
        assertThat(new Playback(network.test.replays.get(1)).at(40).figures())
                .as("all three set off by themselves")
                .hasSize(3)
                .allMatch(figure -> figure.state().speed() > 0);
    }

    @Test
    void botsRideOnThroughAHoldAndTeamGames() {
        SimulatedNetwork network = new SimulatedNetwork(SCHEDULE, NetworkConditions.PERFECT, 4, 4);
        network.test.server.setHostKey("key");
        Client host = network.connect(false).client;
        network.run(1000);
        Stream.of("HOST key", "HOLD on", "SET teams 2")
                .forEach(line -> host.send(
                        Request.parse(line), reply -> assertThat(reply).isInstanceOf(Reply.Okay.class)));
        network.run(1000);
        List<BotRider> bots = IntStream.range(0, 4)
                .mapToObj(i -> bot(network, false, refusals -> new Rider(Name.of("Bot" + i), Colour.PALETTE.get(i))))
                .toList();
        List<Outcome> outcomes = new ArrayList<>();
        Runnable poll = () -> {
            bots.forEach(bot -> bot.poll().ifPresent(outcomes::add));
        };
        long holdEnds = network.now() + 30_000 * SimulatedNetwork.MILLI;
        network.runUntil(() -> {
            poll.run();
            return network.now() > holdEnds;
        });
        assertThat(outcomes).isEmpty();

        host.send(new Request.Hold(false), reply -> {});
        network.runUntil(() -> {
            poll.run();
            return outcomes.size() == 8;
        });

        assertThat(network.test.replays).hasSize(2).allSatisfy(replay -> {
            assertThat(replay.start().teams().ofRiders()).containsExactlyInAnyOrder(0, 0, 1, 1);
            assertThat(replay.start().riders())
                    .allMatch(rider -> rider.name().toString().startsWith("Bot"));
        });
    }

    @Test
    void aBotSecondsAVoteForBotsButOpensNone() {
        SimulatedNetwork network = new SimulatedNetwork(SCHEDULE, NetworkConditions.PERFECT, 4, 6);
        List<BotRider> bots = IntStream.range(0, 2)
                .mapToObj(i -> bot(network, false, refusals -> new Rider(Name.of("Bot" + i), Colour.PALETTE.get(i))))
                .toList();
        Client ada = network.connect(false).client;
        network.run(1000);
        ada.send(Request.parse("RIDE Ada green"), reply -> {});
        long later = network.now() + 5_000 * SimulatedNetwork.MILLI;
        network.runUntil(() -> {
            bots.forEach(BotRider::poll);

            return network.now() > later;
        });
        assertThat(ada.room().votes().values()).hasSize(3).allMatch(Optional::isEmpty);

        ada.send(new Request.AddBots("easy"), reply -> {});
        network.runUntil(() -> {
            bots.forEach(BotRider::poll);

            return ada.room().phase() == Phase.PLAYING;
        });

        assertThat(ada.room().bots()).hasSize(3);
    }

    @Test
    void aBotWhoseNameIsTakenSaysSo() {
        SimulatedNetwork network = new SimulatedNetwork(SCHEDULE, NetworkConditions.PERFECT, 4);
        network.test.seat("Ada");
        BotRider bot = bot(network, false, refusals -> new Rider(Name.of("Ada"), new Colour(1)));
        network.runUntil(() -> bot.poll().isEmpty() && bot.refusal().isPresent());

        assertThat(bot.refusal()).get().asString().startsWith("the name Ada is taken");
    }

    @Test
    void aClassicBotGetsTurnsAmongThoseInLine() {
        SimulatedNetwork network =
                new SimulatedNetwork(new Schedule(4, new Timing(1, 20), 20), NetworkConditions.PERFECT, 4);
        List<BotRider> inLine = Stream.generate(() ->
                        bot(network, false, refusals -> new Rider(Name.of("Bot" + refusals), new Colour(refusals))))
                .limit(3)
                .toList();
        BotRider classic = bot(network, true, refusals -> new Rider(Name.of("Old"), new Colour(100)));
        List<Outcome> rides = new ArrayList<>();

        network.runUntil(() -> {
            inLine.forEach(BotRider::poll);
            classic.poll().ifPresent(rides::add);
            return network.test.replays.size() == 9;
        });

        assertThat(rides).hasSizeBetween(3, 7);
    }
}
