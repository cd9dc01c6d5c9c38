package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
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
