package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client's place in a room, through games and outages. */
class ClientTest {
    private static final Name ADA = Name.of("Ada");

    private final SimulatedNetwork network =
            new SimulatedNetwork(new Schedule(20, new Timing(20, 60), 40), NetworkConditions.HIGH_LATENCY, 1);
    private final SimulatedNetwork.Host host = network.connect(false);
    private final Client client = host.client;
    private final RoomView room = client.room();
    private final List<Reply> replies = new ArrayList<>();

    ClientTest() {
        network.run(1_000);
    }

    private void ask(Client asker, String... requests) {
        Stream.of(requests).forEach(request -> asker.send(Request.parse(request), replies::add));
        network.run(1_000);
    }

    private void cutOffFor(int millis) {
        host.cutOff = true;
        network.run(millis);
        host.cutOff = false;
        network.run(2_000);
    }

    private Client connect() {
        Client other = network.connect(false).client;
        network.run(1_000);
        return other;
    }

    @Test
    void aRiderOfTheSameNameInAnotherRoomIsNotTakenForOurs() {
        Client other = connect();
        ask(client, "RIDE Ada any");
        ask(other, "CREATE 3", "RIDE Ada any", "RIDE Bo any", "RIDE Cy any");

        ask(client, "ENTER " + other.room().room().code());

        assertThat(room.game()).isPresent();
        assertThat(client.steers(ADA)).isFalse();
    }

    @Test
    void aRiderWhoAsksOnceSteersInGameAfterGame() {
        ask(client, "CREATE 4 private", "RIDE Ada any", "SET bots 3 easy");

        for (int game = 0; game < 3; game++) {
            network.runUntil(() -> room.phase() == Phase.PLAYING);
            assertThat(client.steer(ADA, Command.FASTER)).isTrue();
            network.runUntil(() -> room.phase() != Phase.PLAYING);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 13_000})
    void aPlaceOutlastsAnOutage(int millis) {
        List<Notice> notices = new ArrayList<>();
        ask(client, "RIDE Ada any");
        client.onNotice(notices::add);

        cutOffFor(millis);

        assertThat(room.placeOf(ADA)).isPresent();
        assertThat(notices).doesNotHaveAnyElementsOfTypes(Notice.Dropped.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 12_000})
    void aRequestInAnOutageIsAnsweredOnceAfterIt(int millis) {
        host.cutOff = true;
        ask(client, "RIDE Ada red");

        cutOffFor(millis);

        assertThat(replies).containsExactly(Reply.Okay.of("#FF0000"));
        assertThat(room.placeOf(ADA)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 12_000})
    void aRiderWhoLeavesInAnOutageStaysOut(int millis) {
        ask(client, "RIDE Ada any");
        host.cutOff = true;
        ask(client, "LEAVE");

        cutOffFor(millis);

        assertThat(room.places()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ENTER main, 60", "CREATE 4 private, 60", "ENTER main, 900"})
    void aRiderWhoseComputerSleptRidesAgainInTheSameRoom(String move, int seconds) {
        ask(client, move, "RIDE Ada any");
        Notice.Room before = room.room();

        host.isAsleep = true;
        cutOffFor(1000 * seconds);
        host.isAsleep = false;
        network.run(3_000);

        assertThat(room.room()).isEqualTo(before);
        assertThat(room.placeOf(ADA)).isPresent();
        assertThat(room.may(Action.LEAVE)).isTrue();
    }

    @Test
    void aBotThatIsKickedStopsAndSaysSo() {
        ask(client, "CREATE 4 private");
        Client guest = connect();
        ask(guest, "ENTER " + room.room().code());
        BotRider bot = new BotRider(guest, () -> Level.EASY.newBot(1), refusals -> new Rider(ADA, new Colour(1)));
        network.runUntil(() -> bot.poll().isEmpty() && !room.next().riders().isEmpty());

        ask(client, "KICK Ada");

        assertThat(bot.refusal()).contains("Ada was kicked");
    }
}
