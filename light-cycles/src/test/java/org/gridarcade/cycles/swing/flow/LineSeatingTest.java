package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.swing.flow.Navigator.Screen;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Windows in the line of a hosted room with two seats. */
class LineSeatingTest {
    private final WindowFixture fixture = new WindowFixture(0);
    private final WindowFixture.TestWindow ada = fixture.open().host(2, "Ada");
    private final WindowFixture.TestWindow bo = fixture.open().join("Bo");

    private static Optional<String> place(WindowFixture.TestWindow window) {
        return LineCaptions.places(window.controls().view());
    }

    @Test
    void whoeverWaitsSeesTheirPlaceAndRidesNextWithoutAskingAgain() {
        WindowFixture.TestWindow cy = fixture.open().join("Cy");
        assertThat(cy.navigator.screen()).isEqualTo(Screen.ARENA);
        assertThat(place(cy)).contains("In the next game");

        bo.crash();
        assertThat(place(bo)).contains("1st in line, at most 1 game to sit out");
        assertThat(bo.session().rideAction()).isEmpty();
        assertThat(LineCaptions.nextGame(cy.controls().view())).matches("Next game in \\d+ s");

        fixture.pass(10);
        assertThat(cy.session().isRiding()).isTrue();
        assertThat(Captions.title(bo.navigator)).isEqualTo("Light Cycles - Watching");
    }

    @Test
    void theNextGameStartsAsSoonAsAllAreReady() {
        bo.crash();
        ada.tap(KeyBindings.RIDE);
        assertThat(LineCaptions.placesAndReadiness(bo.controls().view())).contains("In the next game\n1 of 2 ready");
        assertThat(bo.session().rideAction()).contains(RideAction.READY);

        bo.tap(KeyBindings.RIDE);

        assertThat(ada.session().isRiding()).isTrue();
    }

    @Test
    void whoeverMustSitOutIsOfferedARoomWithSpace() {
        fixture.open().join("Cy", "Di");
        WindowFixture.TestWindow eve = fixture.open().join("Eve");
        assertThat(eve.controls().isWaiting()).isTrue();

        eve.session().rooms().findSpace();
        fixture.pass(0.5);

        assertThat(eve.session().rooms().code()).isPresent();
        assertThat(place(eve)).contains("In the next game");
    }

    @Test
    void whoeverStopsRidingIsLeftOutUntilTheyAskAgain() {
        bo.crash();
        bo.controls().stopRiding();
        fixture.pass(11);
        assertThat(Captions.title(ada.navigator)).isEqualTo("Light Cycles - Waiting for 1 more rider");
        assertThat(bo.session().rideAction()).contains(RideAction.RIDE);

        bo.tap(KeyBindings.RIDE);

        assertThat(ada.controls().view().next().missing()).isZero();
    }

    @Test
    void aKickedRiderIsToldSo() {
        bo.crash();
        ada.controls().kick(Name.of("Bo"));
        fixture.pass(0.5);

        assertThat(Captions.status(bo.session())).contains("The host took you out of the line.");
        assertThat(bo.session().rideAction()).contains(RideAction.RIDE);
    }

    @Test
    void atASharedKeyboardTheKickedRiderIsNamed() {
        WindowFixture.TestWindow pair = fixture.open().join("Cy", "Di");
        ada.controls().kick(Name.of("Di"));
        fixture.pass(0.5);

        assertThat(Captions.status(pair.session())).contains("The host took Di out of the line.");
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
        ada.controls().setSeats(3);
        WindowFixture.TestWindow cy = fixture.open().join("Cy");
        bo.crash();
        fixture.pass(10);
        cy.crash();
        assertThat(cy.session().rideAction()).contains(RideAction.READY);
        cy.tap(KeyBindings.RIDE);
        assertThat(Captions.arena(cy.session())).contains("You are out, and ready for the next game.");

        fixture.open().join("Di", "Eve", "Flo");
        assertThat(Captions.arena(cy.session())).contains("You are out, and the next game is full.");
        assertThat(cy.controls().isWaiting()).isTrue();
    }

    @Test
    void readyIsNotOfferedToWhoeverIsOutWhileOthersFillTheNextGame() {
        WindowFixture three = new WindowFixture(3);
        WindowFixture.TestWindow cy = three.open().join("Cy");
        three.open().join("Di", "Eve");
        three.open().join("Flo", "Gus", "Hal");

        cy.crash();

        assertThat(cy.session().isGameOn()).isTrue();
        assertThat(cy.session().rideAction()).isEmpty();
    }

    @Test
    void theLobbyDoesNotGoBackToAnOldResultWhenTheMissingRiderComes() {
        ada.controls().setSeats(4);
        bo.crash();
        bo.controls().stopRiding();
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

        assertThat(place(cy)).contains("1st in line");
    }

    @Test
    void whyARiderWasDroppedIsShownUntilTheOthersAtTheKeyboardRide() {
        WindowFixture.TestWindow three = fixture.open().join("Cy", "Di", "Eve");
        ada.controls().kick(Name.of("Di"));
        ada.controls().kick(Name.of("Eve"));
        bo.crash();
        assertThat(Captions.status(three.session()))
                .contains("The host took Di out of the line. The host took Eve out of the line.");

        fixture.pass(10);

        assertThat(Captions.arena(three.session())).contains("Choose a direction to set off.");
    }

    @Test
    void aDroppedRiderRejoinsBehindTheOthersAtTheKeyboardWhoKeepTheirPlaces() {
        WindowFixture.TestWindow pair = fixture.open().join("Cy", "Di pink");
        ada.controls().kick(Name.of("Di"));
        fixture.open().join("Eve pink");
        assertThat(pair.session().leftBehind()).containsExactly(Name.of("Di"));
        assertThat(pair.session().rideAction()).contains(RideAction.READY);

        pair.session().rejoin();
        fixture.pass(0.5);

        assertThat(place(pair)).contains("Cy: In the next game\nDi: 1st in line, at most 1 game to sit out");
        assertThat(pair.session().leftBehind()).isEmpty();
        assertThat(Captions.status(pair.session())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1,1st", "2,2nd", "3,3rd", "4,4th", "11,11th", "13,13th", "20,20th", "22,22nd", "112,112th"})
    void placesAreCountedInEnglish(int place, String words) {
        assertThat(Phrases.ordinal(place)).isEqualTo(words);
    }
}
