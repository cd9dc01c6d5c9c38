package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineClientTest {
    private static final Name ADA = Name.of("Ada");

    private final SimulatedNetwork network =
            new SimulatedNetwork(new Schedule(20, new Timing(20, 60), 40), NetworkConditions.HIGH_LATENCY, 1);
    private final SimulatedNetwork.Host host = network.connect(false);
    private final LineClient line = host.client.useLine();
    private final List<Reply> replies = new ArrayList<>();
    private final List<String> drops = new ArrayList<>();

    private void ride() {
        line.onDropped((name, reason) -> drops.add(name + " " + reason));
        line.ride(ADA, Optional.empty(), replies::add);
        network.runUntil(() -> line.view().placeOf(ADA).isPresent());
    }

    private void cutOffFor(int millis) {
        host.cutOff = true;
        network.run(millis);
        host.cutOff = false;
        network.run(2_000);
    }

    @Test
    void aClientThatDoesNotAskForTheLineDoesNotGetIt() {
        Client plain = network.seat("Bo", false).client;
        network.run(1_000);

        assertThat(plain.capabilities().features()).containsExactly(Feature.CODES);
        assertThat(line.support()).isEqualTo(LineClient.Support.AVAILABLE);
    }

    @Test
    void aRiderOfTheSameNameInAnotherRoomIsNotTakenForOurs() {
        Client other = network.connect(false).client;
        LineClient otherLine = other.useLine();
        network.run(1_000);
        other.createRoom(3, false, replies::add);
        network.run(1_000);
        Stream.of("Ada", "Bo", "Cy").forEach(name -> otherLine.ride(Name.of(name), Optional.empty(), replies::add));
        ride();
        network.runUntil(() -> other.room().game().isPresent());

        host.client.enterRoom(other.room().room().code(), replies::add);
        network.runUntil(() -> host.client.room().game().isPresent());

        assertThat(host.client.seats()).isEmpty();
    }

    @Test
    void aServerWithoutTheLineFailsItsRequests() {
        LineClient classic = network.connect(true).client.useLine();
        classic.ride(ADA, Optional.empty(), replies::add);
        assertThat(classic.support()).isEqualTo(LineClient.Support.UNKNOWN);

        network.run(1_000);

        assertThat(classic.support()).isEqualTo(LineClient.Support.UNAVAILABLE);
        assertThat(((Reply.Failed) replies.get(0)).code()).isEqualTo(ReasonCode.NOT_ALLOWED);
        assertThat(classic.riders()).isEmpty();
    }

    @Test
    void aRiderWhoAsksOnceSteersInGameAfterGame() {
        network.runUntil(() -> line.support() == LineClient.Support.AVAILABLE);
        host.client.createRoom(4, true, created -> {
            line.ride(ADA, Optional.empty(), replies::add);
            line.setBots(3, Level.EASY, replies::add);
        });

        for (int game = 0; game < 3; game++) {
            network.runUntil(() -> host.client.room().phase() == Phase.PLAYING);
            assertThat(line.isReady()).isFalse();
            assertThat(host.client.steer(ADA, Command.FASTER)).isTrue();
            network.runUntil(() -> host.client.room().phase() != Phase.PLAYING);
            line.ready();
        }
        assertThat(replies).hasSize(2).hasOnlyElementsOfType(Reply.Okay.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 13_000})
    void aPlaceOutlastsAnOutage(int millis) {
        ride();

        cutOffFor(millis);

        assertThat(line.view().placeOf(ADA)).isPresent();
        assertThat(line.riders()).containsExactly(ADA);
        assertThat(drops).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 13_000})
    void aRequestInAnOutageIsAnsweredOnceAfterIt(int millis) {
        network.run(1_000);
        host.cutOff = true;
        line.ride(ADA, Optional.of(Colour.of("red")), replies::add);

        cutOffFor(millis);

        assertThat(replies).containsExactly(Reply.Okay.of("#FF0000"));
        assertThat(line.view().placeOf(ADA)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 13_000})
    void aRiderWhoLeavesInAnOutageStaysOut(int millis) {
        ride();
        host.cutOff = true;
        host.client.leave();

        cutOffFor(millis);

        assertThat(line.view().places()).isEmpty();
        assertThat(line.riders()).isEmpty();
        assertThat(drops).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRiderWhoseComputerSleptTooLongIsToldThatThePlaceIsGone(boolean inMainRoom) {
        if (!inMainRoom) {
            network.run(1_000);
            host.client.createRoom(4, true, replies::add);
            network.runUntil(() -> line.view().isHost());
        }
        ride();

        host.isAsleep = true;
        cutOffFor(60_000);
        host.isAsleep = false;
        network.run(2_000);

        assertThat(drops).containsExactly("Ada AWAY");
        assertThat(line.riders()).isEmpty();
    }

    @Test
    void aBotThatIsKickedStopsAndSaysSo() {
        network.runUntil(() -> line.support() == LineClient.Support.AVAILABLE);
        host.client.createRoom(4, true, replies::add);
        network.runUntil(() -> line.view().isHost());
        Client guest = network.connect(false).client;
        guest.useLine();
        network.run(1_000);
        guest.enterRoom(host.client.room().room().code(), replies::add);
        BotRider bot = new BotRider(guest, () -> Level.EASY.newBot(1), refusals -> new Rider(ADA, new Colour(1)));
        network.runUntil(
                () -> bot.poll().isEmpty() && !line.view().next().riders().isEmpty());

        line.kick(ADA, replies::add);
        network.runUntil(() -> bot.poll().isEmpty() && bot.refusal().isPresent());

        assertThat(bot.refusal()).contains("Ada was kicked");
    }
}
