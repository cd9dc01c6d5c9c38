package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fourteen riders share four seats over a bad network. Rides are counted from the server's own replays. */
@Tag("slow")
class FairLineTest {
    private static final Schedule SCHEDULE = new Schedule(20, new Timing(20, 60), 40);
    private static final int RIDERS = 14;
    private static final int SEATS = 4;
    private static final int GAMES = 28;

    /** Two riders vanish for good, after these many games. */
    private static final List<Integer> VANISHINGS = List.of(6, 15);

    /** Too short for the server to take a rider for frozen. */
    private static final int SHORT_OUTAGE_MILLIS = 1_000;

    /** Long enough to be passed over, but not to lose one's place. */
    private static final int LONG_OUTAGE_MILLIS = 12_000;

    private static final int MIN_CALM_MILLIS = 5_000;
    private static final int MAX_CALM_MILLIS = 60_000;

    private SimulatedNetwork network;
    private Random random;
    private int outages;
    private int maxOutageMillis;

    /** A bot whose network drops out now and then. */
    private final class Participant {
        private final Name name;
        private final SimulatedNetwork.Host host = network.connect(false);
        private final BotRider bot;
        private long nextChange = after(MIN_CALM_MILLIS, MAX_CALM_MILLIS);

        Participant(int number) {
            name = Name.of("Rider" + number);
            host.extraDelayMillis = 15 * number;
            bot = new BotRider(
                    host.client, () -> Level.EASY.newBot(number), refusals -> new Rider(name, new Colour(number)));
        }

        void step() {
            if (network.now() >= nextChange) {
                host.cutOff = !host.cutOff;
                outages += host.cutOff ? 1 : 0;
                nextChange = host.cutOff ? after(0, maxOutageMillis) : after(MIN_CALM_MILLIS, MAX_CALM_MILLIS);
            }
            bot.poll();
        }
    }

    private long after(int minMillis, int maxMillis) {
        return network.now() + random.nextInt(minMillis, maxMillis) * SimulatedNetwork.MILLI;
    }

    @Test
    void theRidesOfThoseWhoStayNeverDifferByMoreThanOne() {
        assertFair(1, SHORT_OUTAGE_MILLIS, 1);
    }

    @Test
    void thoseWhoArePassedOverWhileFrozenRideOnAfterwards() {
        assertFair(1, LONG_OUTAGE_MILLIS, 2);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {2, 3, 4, 5})
    void theSameHoldsForOtherSeeds(long seed) {
        assertFair(seed, SHORT_OUTAGE_MILLIS, 1);
    }

    private void assertFair(long seed, int outageMillis, int spread) {
        maxOutageMillis = outageMillis;
        network = new SimulatedNetwork(SCHEDULE, NetworkConditions.LOSSY, seed, SEATS);
        random = new Random(seed);
        List<Participant> staying = new ArrayList<>(
                IntStream.range(0, RIDERS).mapToObj(Participant::new).toList());
        List<Name> rides = new ArrayList<>();

        for (int game = 0; game < GAMES; game++) {
            if (VANISHINGS.contains(game)) {
                staying.remove(random.nextInt(staying.size())).host.cutOff = true;
            }
            List<Name> riders = playGame(game, staying);
            rides.addAll(riders);

            assertThat(riders).hasSize(SEATS);
            IntSummaryStatistics counts = staying.stream()
                    .mapToInt(participant -> Collections.frequency(rides, participant.name))
                    .summaryStatistics();
            assertThat(counts.getMax() - counts.getMin())
                    .as("the spread after %s", rides)
                    .isLessThanOrEqualTo(spread);
        }
        assertThat(outages).isGreaterThan(RIDERS);
    }

    private List<Name> playGame(int game, List<Participant> staying) {
        network.runUntil(() -> {
            staying.forEach(Participant::step);
            return network.test.replays.size() > game;
        });
        return network.test.replays.get(game).start().riders().stream()
                .map(Rider::name)
                .toList();
    }
}
