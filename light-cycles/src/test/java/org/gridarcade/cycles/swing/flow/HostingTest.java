package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class HostingTest {
    private final WindowFixture fixture = new WindowFixture(0);
    private final WindowFixture.TestWindow ada = fixture.open().host(4, "Ada");

    @Test
    void theHostingWindowStartsADuelWithOneKeyAndItsGuestCannot() {
        assertThat(ada.navigator.may(Action.BEGIN)).isFalse();
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        assertThat(RoomCaptions.room(bo.room())).startsWith("Ada is the host");
        bo.tap(KeyBindings.START_NOW);
        assertThat(bo.navigator.screen()).isEqualTo(Navigator.Screen.LOBBY);

        ada.tap(KeyBindings.START_NOW);

        assertThat(bo.session().isRiding()).isTrue();
        assertThat(bo.session().room().game().orElseThrow().riders()).hasSize(2);
    }

    @Test
    void twoFriendsWhoPressNothingStartWhenTheTimerEnds() {
        fixture.open().join("Bo");
        assertThat(Captions.lobby(ada.session())).isEqualTo("Next game in 30 s");

        fixture.pass(30);

        assertThat(ada.session().isRiding()).isTrue();
    }

    @Test
    void aStandInIsToldSoAndTheHostHasTheRoleBackOnReturning() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");

        ada.sleep(true);
        fixture.pass(22);
        assertThat(Captions.status(bo.session())).contains("The host is away, so you stand in as host.");
        assertThat(RoomCaptions.room(bo.room())).startsWith("You are the stand-in host");

        ada.sleep(false);
        fixture.pass(2);
        assertThat(Captions.status(bo.session())).contains("The host is back.");
        assertThat(ada.room().isHost()).isTrue();
        assertThat(ada.room().places()).hasSize(1);
    }

    @Test
    void aHostWhoLeavesHandsTheRoleOnAndTheNewHostIsTold() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        bo.session().create(4, true, RuleSet.CLASSIC);
        fixture.pass(0.5);
        ada.session().enter(bo.room().room().code().text());
        fixture.pass(0.5);

        bo.tap(KeyBindings.LEAVE, KeyBindings.LEAVE);

        assertThat(Captions.status(ada.session())).contains("You are now the host.");
    }

    @Test
    void aRefusalIsShownForAWhile() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");

        bo.ask("SET seats 2");
        fixture.pass(0.5);

        assertThat(Captions.status(bo.session()).orElseThrow()).contains("host");
        fixture.pass(6);
        assertThat(Captions.status(bo.session())).isEmpty();
    }

    @Test
    void botsAloneCannotBeStarted() {
        ada.ask("LEAVE");
        ada.ask("SET bots 3 easy");
        fixture.pass(0.5);

        assertThat(ada.room().next().riders()).hasSize(3);
        assertThat(ada.navigator.may(Action.BEGIN)).isFalse();
    }

    private WindowFixture.TestWindow startWithAGuestAndBots() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        ada.ask("SET seats 6");
        ada.ask("SET bots 4 normal");
        fixture.pass(3.5);
        return bo;
    }

    @Test
    void theHostStartsTheNextGameOnceOnlyBotsRideThoughNewcomersHaveTheirSeats() {
        WindowFixture.TestWindow bo = startWithAGuestAndBots();
        WindowFixture.TestWindow newcomers = fixture.open().join("Cy", "Di", "Eve", "Flo");
        ada.crash();
        assertThat(ada.navigator.may(Action.BEGIN)).isFalse();
        bo.crash();
        assertThat(ada.session().isGameOn()).isTrue();

        ada.tap(KeyBindings.START_NOW);
        fixture.pass(1);

        assertThat(newcomers.session().isRiding()).isTrue();
    }

    @Test
    void aPersonWhoLeftTheLineButStillRidesIsNoBot() {
        WindowFixture.TestWindow bo = startWithAGuestAndBots();
        bo.ask("LEAVE");

        ada.crash();

        assertThat(ada.navigator.may(Action.BEGIN)).isFalse();
    }
}
