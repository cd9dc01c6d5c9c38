package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class RoomControlsTest {
    private final WindowFixture fixture = new WindowFixture(0);
    private final WindowFixture.TestWindow ada = fixture.open().host(4, "Ada");

    @Test
    void theHostingWindowStartsADuelWithOneKeyAndItsGuestCannot() {
        assertThat(ada.navigator.canStartNow()).isFalse();
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        assertThat(LineCaptions.room(bo.controls().view())).startsWith("Ada is the host");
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
    void seatsAreAddedForBotsThatWouldNotFit() {
        ada.controls().setBots(5, Level.EASY);
        fixture.pass(0.5);

        assertThat(ada.controls().view().settings())
                .isEqualTo(new Notice.Settings(6, 5, "easy", 10, org.gridarcade.cycles.rules.RuleSet.CLASSIC));
    }

    @Test
    void aRefusalIsShownForAWhile() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");

        bo.controls().setSeats(2);
        fixture.pass(0.5);

        assertThat(Captions.status(bo.session()).orElseThrow()).contains("host");
        fixture.pass(6);
        assertThat(Captions.status(bo.session())).isEmpty();
    }

    @Test
    void botsAloneCannotBeStarted() {
        ada.controls().stopRiding();
        ada.controls().setBots(3, Level.EASY);
        fixture.pass(0.5);

        assertThat(ada.controls().view().next().riders()).hasSize(3);
        assertThat(ada.navigator.canStartNow()).isFalse();
    }

    private WindowFixture.TestWindow startWithAGuestAndBots() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        ada.controls().setBots(4, Level.NORMAL);
        fixture.pass(3.5);
        return bo;
    }

    @Test
    void theHostStartsTheNextGameOnceOnlyBotsRideThoughNewcomersHaveTheirSeats() {
        WindowFixture.TestWindow bo = startWithAGuestAndBots();
        WindowFixture.TestWindow newcomers = fixture.open().join("Cy", "Di", "Eve", "Flo");
        ada.crash();
        assertThat(ada.navigator.canStartNow()).isFalse();
        bo.crash();
        assertThat(ada.session().isGameOn()).isTrue();

        ada.tap(KeyBindings.START_NOW);
        fixture.pass(1);

        assertThat(newcomers.session().isRiding()).isTrue();
    }

    @Test
    void aPersonWhoLeftTheLineButStillRidesIsNoBot() {
        WindowFixture.TestWindow bo = startWithAGuestAndBots();
        bo.controls().stopRiding();

        ada.crash();

        assertThat(ada.navigator.canStartNow()).isFalse();
    }
}
