package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.swing.flow.Navigator.Screen;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

/** Windows in the line of a hosted room with two seats. */
class SeatingTest {
    private final WindowFixture fixture = new WindowFixture(0);
    private final WindowFixture.TestWindow ada = fixture.open().host(2, "Ada");
    private final WindowFixture.TestWindow bo = fixture.open().join("Bo");

    private static Optional<String> place(WindowFixture.TestWindow window) {
        return RoomCaptions.places(window.room());
    }

    @Test
    void whoeverWaitsSeesTheirPlaceAndRidesNextWithoutAskingAgain() {
        WindowFixture.TestWindow cy = fixture.open().join("Cy");
        assertThat(cy.navigator.screen()).isEqualTo(Screen.ARENA);
        assertThat(place(cy)).contains("In the next game");

        bo.crash();
        assertThat(place(bo)).contains("In line, at most 1 game to sit out");
        assertThat(bo.navigator.rideAction()).isEmpty();
        assertThat(RoomCaptions.nextGame(cy.room())).matches("Next game in \\d+ s");

        fixture.pass(10);
        assertThat(cy.session().isRiding()).isTrue();
        assertThat(Captions.title(bo.navigator)).isEqualTo("Light Cycles - Watching");
    }

    @Test
    void theNextGameStartsAsSoonAsAllAreReady() {
        bo.crash();
        ada.tap(KeyBindings.RIDE);
        assertThat(RoomCaptions.placesAndReadiness(bo.room())).contains("In the next game\n1 of 2 ready");
        assertThat(bo.navigator.rideAction()).contains(RideAction.READY);

        bo.tap(KeyBindings.RIDE);

        assertThat(ada.session().isRiding()).isTrue();
    }

    @Test
    void whoeverMustSitOutIsOfferedARoomWithSpace() {
        fixture.open().join("Cy", "Di");
        WindowFixture.TestWindow eve = fixture.open().join("Eve");
        assertThat(eve.navigator.may(Action.FIND)).isTrue();

        eve.session().move(Request.Simple.FIND);
        fixture.pass(0.5);

        assertThat(eve.session().code()).isPresent();
        assertThat(place(eve)).contains("In the next game");
    }

    @Test
    void whoeverStopsRidingIsLeftOutUntilTheyAskAgain() {
        bo.crash();
        bo.ask("LEAVE");
        fixture.pass(11);
        assertThat(Captions.title(ada.navigator)).isEqualTo("Light Cycles - Waiting for 1 more rider");
        assertThat(bo.navigator.rideAction()).contains(RideAction.RIDE);

        bo.tap(KeyBindings.RIDE);

        assertThat(ada.room().next().missing()).isZero();
    }

    @Test
    void aKickedPlayerIsToldWhyAtTheStartAndStaysOutUnderAnyNameUntilAllowed() {
        ada.ask("KICK Bo");
        fixture.pass(0.5);
        assertThat(bo.navigator.screen()).isEqualTo(Screen.START);
        assertThat(bo.navigator.formErrors().get(0).reason()).startsWith("The host has removed you");

        assertThat(bo.join("Bob").navigator.screen()).isEqualTo(Screen.START);
        assertThat(bo.navigator.formErrors()).extracting(FormError::field).containsExactly(FormError.Field.SERVER);

        ada.ask("ALLOW Bo");
        fixture.pass(0.5);
        assertThat(bo.join("Bo").room().places()).hasSize(1);
    }

    @Test
    void aPlayerWhoLeavesAndJoinsAgainHasTheirPoints() {
        ada.crash();
        bo.navigator.leave();
        fixture.pass(0.5);
        assertThat(MatchTable.of(ada.room()).isAway(Name.of("Bo"))).isTrue();
        assertThat(fixture.open().join("Bo").navigator.formErrors())
                .extracting(FormError::field)
                .containsExactly(FormError.Field.NAME);

        bo.join("Bo");

        assertThat(MatchTable.of(bo.room()).scoreOf(Name.of("Bo")))
                .isEqualTo(new MatchScore(Name.of("Bo"), 1, 1, MatchScore.Presence.HERE, 1, 1, OptionalInt.empty()));
    }

    @Test
    void aRiderWhoDoesNotSteerForTwoGamesIsToldWhyTheyLeftTheLine() {
        WindowFixture timed = new WindowFixture(0, new Timing(0, 20));
        timed.open().host(2, "Cy");
        WindowFixture.TestWindow di = timed.open().join("Di");

        timed.pass(20);

        assertThat(Captions.status(di.session())).contains("You did not steer for two games, and left the line.");
    }

    @Test
    void theLobbyOpensFromTheResultAndGivesWayToTheNextRide() {
        bo.crash();
        ada.session().openLobby(true);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);
        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.RESULT);

        ada.session().openLobby(true);
        fixture.pass(10);

        assertThat(ada.navigator.screen()).isEqualTo(Screen.ARENA);
    }

    @Test
    void whoeverIsOutIsToldWhenNewcomersFillTheNextGame() {
        ada.ask("SET seats 3");
        WindowFixture.TestWindow cy = fixture.open().join("Cy");
        bo.crash();
        fixture.pass(10);
        cy.crash();
        assertThat(cy.navigator.rideAction()).contains(RideAction.READY);
        cy.tap(KeyBindings.RIDE);
        assertThat(Captions.arena(cy.session())).contains("You are out, and ready for the next game.");

        fixture.open().join("Di", "Eve", "Flo");
        assertThat(Captions.arena(cy.session())).contains("You are out, and the next game is full.");
    }

    @Test
    void readyIsNotOfferedToWhoeverIsOutWhileOthersFillTheNextGame() {
        WindowFixture three = new WindowFixture(3);
        WindowFixture.TestWindow cy = three.open().join("Cy");
        three.open().join("Di", "Eve");
        three.open().join("Flo", "Gus", "Hal");

        cy.crash();

        assertThat(cy.session().isGameOn()).isTrue();
        assertThat(cy.navigator.rideAction()).isEmpty();
    }

    @Test
    void theLobbyDoesNotGoBackToAnOldResultWhenTheMissingRiderComes() {
        ada.ask("SET seats 4");
        bo.crash();
        bo.ask("LEAVE");
        fixture.pass(11);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);

        bo.tap(KeyBindings.RIDE);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);

        ada.tap(KeyBindings.START_NOW);
        bo.crash();
        assertThat(ada.navigator.screen()).isEqualTo(Screen.RESULT);
    }

    @Test
    void anIdleServerPromisesNoNumberOfGames() {
        WindowFixture.TestWindow cy = new WindowFixture(0).open().join("Cy");

        assertThat(place(cy)).contains("In line");
    }

    @Test
    void anIdleRiderAtASharedKeyboardIsNamedAndCanBePutBack() {
        WindowFixture timed = new WindowFixture(0, new Timing(0, 20));
        WindowFixture.TestWindow pair = timed.open().host(2, "Cy", "Di");
        for (int taps = 0; taps < 100 && pair.session().leftBehind().isEmpty(); taps++) {
            pair.tap(KeyEvent.VK_SPACE);
        }
        assertThat(pair.session().leftBehind()).containsExactly(Name.of("Di"));
        assertThat(Captions.status(pair.session())).contains("Di did not steer for two games, and left the line.");

        pair.session().rejoin();
        timed.pass(0.5);

        assertThat(pair.room().places()).hasSize(2);
        assertThat(Captions.status(pair.session())).isEmpty();
    }
}
