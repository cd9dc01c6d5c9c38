package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.gridarcade.cycles.swing.arena.Headless;
import org.gridarcade.cycles.swing.flow.FormError.Field;
import org.gridarcade.cycles.swing.flow.Navigator.Screen;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Headless.class)
class NavigatorTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();

    @Test
    void aPlayerJoinsWaitsRidesWinsAndPlaysAgainWithOneKey() {
        fixture.classic = true;
        assertThat(ada.navigator.screen()).isEqualTo(Screen.START);

        ada.join("Ada red");
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);

        fixture.seat("Bo", "Cy");
        fixture.pass(4);
        assertThat(Captions.title(ada.navigator)).isEqualTo("Light Cycles - Riding");

        ada.tap(KeyEvent.VK_UP);
        fixture.derez("Bo", "Cy");
        assertThat(Captions.title(ada.navigator)).isEqualTo("Light Cycles - You win!");
        int score = ada.session()
                .room()
                .game()
                .orElseThrow()
                .outcome()
                .orElseThrow()
                .score();
        assertThat(score).isPositive();
        assertThat(ada.session().leaderboard().scores()).containsExactly(new Score(Name.of("Ada"), score));

        ada.tap(KeyBindings.RIDE);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.RESULT);
        assertThat(Captions.status(ada.session())).contains("You will ride as soon as a seat is free.");

        fixture.pass(10);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);
        assertThat(fixture.room().riders()).containsExactly(new Rider(Name.of("Ada"), Colour.of("red")));
    }

    @Test
    void onAClassicServerNobodyIsSeatedAgainWithoutAsking() {
        fixture.classic = true;
        fixture.seat("Bo", "Cy");
        ada.join("Ada");
        fixture.pass(4);
        fixture.derez("Ada", "Cy");
        fixture.pass(11);

        assertThat(Captions.title(ada.navigator)).isEqualTo("Light Cycles - Bo wins");
        assertThat(fixture.room().riders()).isEmpty();
    }

    @Test
    void mistakesInTheFormAreRefusedBesideTheirFieldsBeforeAnythingIsSent() {
        ada.navigator.join("no such/place", WindowFixture.typed("<html>", "Bo plaid", "Cy red", "cy"), true);

        assertThat(ada.navigator.formErrors())
                .extracting(error -> error.field() + " " + error.player())
                .containsExactly("NAME 0", "COLOUR 1", "NAME 3", "SERVER 0");
        assertThat(ada.navigator.session()).isEmpty();
        assertThat(ada.saved).isEmpty();
    }

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void aTakenNameOrColourIsRefusedBesideItsFieldAndCanBeChanged(boolean classic) {
        fixture.classic = classic;
        fixture.room().setPlayers(4);
        fixture.seat("Colour");

        ada.join("Ada", "colour");
        assertThat(ada.navigator.screen()).isEqualTo(Screen.START);
        assertThat(ada.navigator.formErrors()).singleElement().satisfies(error -> {
            assertThat(error.field() + " " + error.player()).isEqualTo("NAME 1");
            assertThat(error.reason()).startsWith("The name Colour is taken");
        });

        ada.join("Ada", "Bo " + Colour.PALETTE.get(0));
        assertThat(ada.navigator.formErrors()).extracting(FormError::field).containsExactly(Field.COLOUR);

        ada.join("Ada", "Bo");
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);
        assertThat(ada.room().places()).extracting(Place::name).containsExactly(Name.of("Ada"), Name.of("Bo"));
    }

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void withNoColourChosenAFreeOneIsFound(boolean classic) {
        fixture.classic = classic;
        fixture.seat("Bo", "Cy");

        ada.join("Ada");

        assertThat(fixture.room().riders()).last().isEqualTo(new Rider(Name.of("Ada"), Colour.PALETTE.get(2)));
    }

    @Test
    void aSecondClickBeforeTheServerAnswersDecidesWhetherToRideInALinkedRoom() {
        WindowFixture.TestWindow bo = fixture.open().join("Bo");
        bo.session().create(4, true, RuleSet.CLASSIC);
        fixture.pass(0.5);
        String link = "arcade.test/?room=" + bo.session().code().orElseThrow();

        ada.navigator.join(link, WindowFixture.typed("Ada"), true);
        ada.navigator.join(link, WindowFixture.typed("Ada"), false);
        fixture.pass(1);

        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);
        assertThat(ada.session().room().lobby().riders())
                .extracting(Rider::name)
                .containsExactly(Name.of("Bo"));
    }

    @Test
    void anAbsentServerGivesAMessage() {
        fixture.network.loseEverything();

        ada.join("Ada");
        assertThat(ada.navigator.isConnecting()).isTrue();

        fixture.pass(4);
        assertThat(ada.navigator.isConnecting()).isFalse();
        assertThat(ada.navigator.formErrors().get(0).reason()).startsWith("No server answers at the.server:1.");
    }

    @Test
    void aServerThatGoesAwayGivesAWarningAndThenAMessage() {
        ada.join("Ada");
        fixture.network.loseEverything();

        fixture.pass(2);
        assertThat(Captions.status(ada.session())).contains("The server is not answering. Still trying.");

        fixture.pass(15);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.START);
        assertThat(ada.navigator.formErrors()).extracting(FormError::field).containsExactly(Field.SERVER);
    }

    @Test
    void anIdleServerIsWaitedFor() {
        WindowFixture idle = new WindowFixture(0);
        WindowFixture.TestWindow bo = idle.open().join("Bo");
        assertThat(Captions.lobby(bo.session())).isEqualTo("Waiting for the host to open a game");

        idle.room().setPlayers(3);
        idle.pass(0.5);
        assertThat(Captions.lobby(bo.session())).isEqualTo("Waiting for 2 more riders");
    }

    @Test
    void aSpectatorTakesNoSeatUntilTheyAsk() {
        ada.navigator.join("", WindowFixture.typed("Ada"), false);
        fixture.pass(1);
        assertThat(ada.navigator.screen()).isEqualTo(Screen.LOBBY);
        assertThat(fixture.room().riders()).isEmpty();

        ada.tap(KeyBindings.RIDE);
        assertThat(ada.room().next().riders()).hasSize(1);
    }

    @Test
    void onAClassicServerWhoeverFindsTheGameFullWatchesAndRidesInTheNext() {
        fixture.classic = true;
        fixture.seat("Bo", "Cy", "Di");
        fixture.pass(4);

        ada.join("Ada");
        assertThat(ada.navigator.screen()).isEqualTo(Screen.ARENA);
        assertThat(Captions.arena(ada.session())).contains("You will ride as soon as a seat is free.");

        fixture.derez("Bo", "Cy");
        fixture.pass(11);
        assertThat(ada.room().next().riders()).hasSize(1);
    }

    @Test
    void aKickedPlayerDoesNotSitDownAgainByThemselves() {
        ada.join("Ada");

        fixture.kick("Ada");
        fixture.pass(2);

        assertThat(fixture.room().riders()).isEmpty();
    }

    @Test
    void onAClassicServerSomeoneAtTheKeyboardWhoGotNoSeatIsToldSo() {
        fixture.classic = true;
        fixture.seat("Cy", "Di");

        ada.join("Ada", "Bo");
        fixture.pass(4);

        assertThat(Captions.arena(ada.session())).contains("There was no seat for Bo.");
    }

    @Test
    void leavingTheLobbyFreesTheSeat() {
        ada.join("Ada").tap(KeyBindings.LEAVE, KeyBindings.LEAVE);

        assertThat(ada.navigator.screen()).isEqualTo(Screen.START);
        assertThat(fixture.room().riders()).isEmpty();
    }

    @Test
    void hostingStartsAServerWhichLeavingStopsAfterAWarning() {
        ada.navigator.hostGame(5, WindowFixture.typed("Ada"));
        fixture.pass(0.5);
        assertThat(ada.room().isHost()).isTrue();
        assertThat(ada.room().settings().seats()).isEqualTo(5);

        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.keyHandler.question().orElseThrow()).contains("stops the game for everyone");
        assertThat(fixture.hostsRunning).isOne();

        ada.tap(KeyBindings.LEAVE);
        assertThat(fixture.hostsRunning).isZero();
    }

    @Test
    void aServerThatIsStillStartingWhenThePlayerGoesElsewhereIsStopped() {
        ada.navigator.hostGame(3, WindowFixture.typed("Ada"));
        ada.join("Ada");

        assertThat(fixture.hostsRunning).isZero();
        assertThat(ada.navigator.host()).isEmpty();
    }

    @Test
    void aServerThatCannotStartSaysWhyBesideTheHostButton() {
        fixture.hostingFailure = new IOException("the leader board cannot be written");

        ada.navigator.hostGame(3, WindowFixture.typed("Ada"));
        fixture.pass(0.1);

        assertThat(ada.navigator.formErrors())
                .containsExactly(FormError.of(Field.HOST, "The leader board cannot be written."));
    }

    @Test
    void theServerAndRidersAreRememberedAndTheCommandLineOverridesThem() {
        ada.join("Ada red", "Bo");
        Settings remembered = ada.saved.get(ada.saved.size() - 1);

        assertThat(options(null).fillIn(remembered, "root"))
                .isEqualTo(Settings.NONE.withServer("arcade.test").withPlayers(WindowFixture.typed("Ada red", "Bo")));
        assertThat(options("Ada").fillIn(remembered, "root").players()).isEqualTo(WindowFixture.typed("Ada red"));
        assertThat(options("Cy").fillIn(remembered, "root").players()).isEqualTo(WindowFixture.typed("Cy"));
        assertThat(options(null).fillIn(Settings.NONE, "di").players()).isEqualTo(WindowFixture.typed("di"));
    }

    private static CyclesWindow.Options options(String name) {
        return new CyclesWindow.Options(
                Optional.empty(), Optional.ofNullable(name).map(Name::of), Optional.empty(), 20, Optional.empty());
    }
}
