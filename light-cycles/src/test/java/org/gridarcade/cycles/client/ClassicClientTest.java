package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.client.SimulatedNetwork.Host;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicClientTest {
    private static final Name ADA = Name.of("Ada");

    private final SimulatedNetwork network =
            new SimulatedNetwork(new Schedule(20, new Timing(60, 2000), 40), new NetworkConditions(0, 0, 1, 3), 3);

    private Host startGame() {
        Host ada = network.seat("Ada", true);
        network.test.seat("Bo", "Cy");
        network.runUntil(() -> ada.client.room().phase() == Phase.PLAYING);
        return ada;
    }

    private static CycleState own(Host host) {
        return host.client.room().game().orElseThrow().cycle(0);
    }

    @Test
    void aListenerThatLosesNothingRedrawsEveryWallGameAfterGame() {
        Host ada = startGame();
        for (int game = 0; game < 2; game++) {
            for (int i = 0; i < 12; i++) {
                ada.client.steer(ADA, Command.FASTER);
                ada.client.steer(ADA, i % 2 == 0 ? Command.CLOCKWISE : Command.ANTICLOCKWISE);
                ada.client.switchWall(ADA);
                network.run(170);
            }
            network.assertAgrees(ada);
            network.runUntil(() -> ada.client.room().phase() == Phase.WAITING);
            assertThat(ada.client.room().places()).isEmpty();
            ada.client.send(new Request.Ride(ADA, Optional.of(Colour.of("red"))), reply -> {});
            network.run(50);
            network.test.seat("Bo", "Cy");
            network.runUntil(() -> ada.client.room().phase() == Phase.PLAYING);
        }
        assertThat(ada.sent).allMatch(request -> request.matches("GAME STATE|ADD USER .*|USER Ada \\w+ \\w+"));
    }

    @Test
    void theFirstArrowSetsOffAndThenArrowsSteerByTheCompass() {
        Host ada = startGame();
        assertThat(ada.client.scene(20).orElseThrow().figures().get(0).headingKnown())
                .isFalse();
        ada.client.head(ADA, Heading.NORTH);
        network.run(400);
        Heading first = own(ada).heading();
        assertThat(own(ada).speed()).isOne();

        ada.client.head(ADA, first.clockwise());
        ada.client.head(ADA, first.clockwise());
        ada.client.head(ADA, first.opposite());
        network.run(400);

        assertThat(own(ada).heading()).isEqualTo(first.opposite());
    }

    @Test
    void cyclesMoveInEveryFrameAlthoughBroadcastsComeInEveryOther() {
        Host ada = startGame();
        network.run(4000);
        Scene.Figure before = ada.client.scene(20).orElseThrow().figures().get(0);
        for (int i = 0; i < 10; i++) {
            network.run(50);
            Scene.Figure after = ada.client.scene(20).orElseThrow().figures().get(0);
            assertThat(Math.abs(after.x() - before.x()) + Math.abs(after.y() - before.y()))
                    .isEqualTo(1);
            before = after;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER_BROADCAST", "HOST_BROADCAST"})
    void anotherServerOnTheSameGroupIsIgnored(Transport.Source ours) {
        network.broadcastSource = ours;
        String rival = ours == Transport.Source.SERVER_BROADCAST ? "Ada" : "Zed";
        Host ada = network.seat("Ada", true);
        network.test.seat("Bo", "Cy");
        for (int i = 0; i < 40; i++) {
            ada.inbox.add(new Transport.Packet(Transport.Source.HOST_BROADCAST, rival + ",1," + i + ",on Bo,9,9,on"));
            ada.inbox.add(new Transport.Packet(Transport.Source.HOST_BROADCAST, "junk,,"));
            network.run(100);
        }

        network.assertAgrees(ada);
    }

    @Test
    void aCornerInALostDatagramIsFilledIn() {
        Host ada = startGame();
        network.run(4000);
        network.multicast = false;
        network.run(200);
        ada.client.steer(ADA, Command.CLOCKWISE);
        network.run(200);
        network.multicast = true;
        network.runUntil(() -> ada.client.room().phase() == Phase.GAME_OVER);

        String walls = ada.client.room().game().orElseThrow().walls().digest();
        assertThat(network.test.log).anyMatch(line -> line.endsWith("walls=" + walls));
    }

    @Test
    void aSeatWhoseReplyWasLostIsStillOurs() {
        Host ada = network.connect(true);
        network.runUntil(() -> ada.client.room().phase() == Phase.WAITING);
        network.run(20);
        ada.client.send(new Request.Ride(ADA, Optional.of(Colour.of("red"))), reply -> {});
        network.runUntil(() -> ada.sent.get(ada.sent.size() - 1).startsWith("ADD"));
        ada.cutOff = true;
        network.run(1000);
        assertThat(network.test.server.room().riders()).hasSize(1);
        ada.cutOff = false;
        network.run(1500);

        assertThat(ada.client.room().placeOf(ADA)).isPresent();
    }

    @Test
    void commandsThatGoUnansweredAreReportedUntilOneIsAnswered() {
        Host ada = startGame();
        network.interceptor = datagram -> datagram.startsWith("USER") ? "" : null;
        ada.client.switchWall(ADA);
        network.run(500);
        assertThat(ada.client.problem()).isEmpty();

        for (int i = 0; i < 30; i++) {
            ada.client.switchWall(ADA);
            network.run(100);
            assertThat(ada.client.status()).isEqualTo(Client.Status.CONNECTED);
        }
        assertThat(ada.client.problem().orElseThrow()).startsWith("Commands go unanswered");

        network.interceptor = datagram -> null;
        ada.client.switchWall(ADA);
        network.run(500);
        assertThat(ada.client.problem()).isEmpty();
    }

    @Test
    void aMissingBroadcastIsPutDownToTheGroupOrTheNetwork() {
        network.multicast = false;
        Host ada = network.seat("Ada", true);
        network.test.seat("Bo", "Cy");
        network.run(3000);

        assertThat(ada.client.problem().orElseThrow()).contains("--group", "multicast");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FAILED unknown request", ""})
    void aServerThatRefusesOrIgnoresTheExtensionIsSpokenToInClassic(String answer) {
        network.interceptor = datagram -> datagram.startsWith("LINK") ? answer : null;
        Host ada = network.seat("Ada", false);
        network.test.seat("Bo", "Cy");

        assertThat(ada.client.isClassic()).isTrue();
        network.assertAgrees(ada);
    }

    @Test
    void aTakenColourIsRefusedEvenIfTheFirstRequestWasLost() {
        network.test.ask("ADD USER Bo CYCLE COLOUR red");
        Host ada = network.connect(true);
        network.runUntil(() -> ada.client.room().phase() == Phase.WAITING);
        network.run(20);
        List<Reply> replies = new ArrayList<>();
        ada.cutOff = true;
        ada.client.send(new Request.Ride(ADA, Optional.of(Colour.of("red"))), replies::add);
        network.run(1000);
        ada.cutOff = false;
        network.run(1500);

        assertThat(ada.sent).filteredOn(request -> request.startsWith("ADD")).hasSize(2);
        assertThat(replies)
                .containsExactly(
                        new Reply.Failed(ReasonCode.COLOUR_TAKEN, "that colour is taken by Bo: choose another"));
        assertThat(ada.client.room().places()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void withOnePositionADatagramTheClockKeepsTimeAndSpeedsAreTrue(int framesApart) {
        List<Notice> notices = new ArrayList<>();
        ClassicGame game = new ClassicGame(Broadcast.read("Ada,100,50,on").get(0), List.of(), notices::add);
        for (int frame = 0; frame <= 40; frame += framesApart) {
            game.add(Broadcast.read("Ada," + (100 + 7 * frame) + ",50,on"), frame * Grid.FRAME_NANOS);
        }
        game.play(41 * Grid.FRAME_NANOS);

        assertThat(notices)
                .last()
                .isEqualTo(
                        new Notice.Played(new Frame(40, List.of(new CycleState(0, 380, 50, Heading.EAST, 7, true)))));
    }
}
