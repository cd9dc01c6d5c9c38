package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.gridarcade.cycles.swing.arena.Headless;
import org.gridarcade.cycles.swing.flow.FormError.Field;
import org.gridarcade.cycles.swing.flow.Navigator.Screen;
import org.gridarcade.cycles.swing.keys.Bindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Headless.class)
class NavigatorTest {
    private final WindowFixture evening = new WindowFixture(3);
    private final WindowFixture.Player ada = evening.open();

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void aPlayerJoinsWaitsRidesWinsAndPlaysAgainWithOneKey(boolean classic) {
        evening.classic = classic;
        assertThat(ada.flow.screen()).isEqualTo(Screen.START);

        ada.join("Ada red");
        assertThat(ada.flow.screen()).isEqualTo(Screen.LOBBY);

        evening.seat("Bo", "Cy");
        evening.pass(4);
        assertThat(Captions.title(ada.flow)).isEqualTo("Light Cycles - Riding");

        ada.tap(KeyEvent.VK_UP);
        evening.derez("Bo", "Cy");
        assertThat(Captions.title(ada.flow)).isEqualTo("Light Cycles - You win!");
        int score =
                ada.visit().room().game().orElseThrow().outcome().orElseThrow().score();
        assertThat(score).isPositive();
        assertThat(ada.visit().board()).containsExactly(new Score(Name.of("Ada"), score));

        ada.tap(Bindings.RIDE);
        assertThat(ada.flow.screen()).isEqualTo(Screen.RESULT);
        assertThat(Captions.status(ada.visit())).contains("You will ride in the next game.");

        evening.pass(10);
        assertThat(ada.flow.screen()).isEqualTo(Screen.LOBBY);
        assertThat(evening.room().riders()).containsExactly(new Rider(Name.of("Ada"), Colour.of("red")));
    }

    @Test
    void nobodyIsSeatedAgainWithoutAskingAndTheTallyCountsWins() {
        evening.seat("Bo", "Cy");
        ada.join("Ada");
        evening.pass(4);
        evening.derez("Ada", "Cy");
        evening.pass(11);

        assertThat(Captions.title(ada.flow)).isEqualTo("Light Cycles - Bo wins");
        assertThat(evening.room().riders()).isEmpty();
        assertThat(ada.visit().room().tally()).containsExactly(new Score(Name.of("Bo"), 1));
    }

    @Test
    void mistakesInTheFormAreRefusedBesideTheirFieldsBeforeAnythingIsSent() {
        ada.flow.join("no such/place", WindowFixture.typed("<html>", "Bo plaid", "Cy red", "cy"), true);

        assertThat(ada.flow.refusals())
                .extracting(refusal -> refusal.field() + " " + refusal.player())
                .containsExactly("NAME 0", "COLOUR 1", "NAME 3", "SERVER 0");
        assertThat(ada.flow.visit()).isEmpty();
        assertThat(ada.saved).isEmpty();
    }

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void aTakenNameOrColourIsRefusedBesideItsFieldAndCanBeChanged(boolean classic) {
        evening.classic = classic;
        evening.room().setPlayers(4);
        evening.seat("Colour");

        ada.join("Ada", "colour");
        assertThat(ada.flow.screen()).isEqualTo(Screen.START);
        assertThat(ada.flow.refusals())
                .containsExactly(new FormError(Field.NAME, 1, "The name Colour is taken: choose another."));

        ada.join("Ada", "Bo " + Colour.PALETTE.get(0));
        assertThat(ada.flow.refusals()).extracting(FormError::field).containsExactly(Field.COLOUR);

        ada.join("Ada", "Bo");
        assertThat(ada.flow.screen()).isEqualTo(Screen.LOBBY);
        assertThat(ada.visit().client().seats()).containsExactly(Name.of("Ada"), Name.of("Bo"));
    }

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void withNoColourChosenAFreeOneIsFound(boolean classic) {
        evening.classic = classic;
        evening.seat("Bo", "Cy");

        ada.join("Ada");

        assertThat(evening.room().riders()).last().isEqualTo(new Rider(Name.of("Ada"), Colour.PALETTE.get(2)));
    }

    @Test
    void anAbsentServerGivesAMessage() {
        evening.serverIsUp = false;

        ada.join("Ada");
        assertThat(ada.flow.isConnecting()).isTrue();

        evening.pass(4);
        assertThat(ada.flow.isConnecting()).isFalse();
        assertThat(ada.flow.refusals().get(0).reason()).startsWith("No server answers at arcade.test:24060.");
    }

    @Test
    void aServerThatGoesAwayGivesAWarningAndThenAMessage() {
        ada.join("Ada");
        evening.serverIsUp = false;

        evening.pass(2);
        assertThat(Captions.status(ada.visit())).contains("The server is not answering. Still trying.");

        evening.pass(15);
        assertThat(ada.flow.screen()).isEqualTo(Screen.START);
        assertThat(ada.flow.refusals()).extracting(FormError::field).containsExactly(Field.SERVER);
    }

    @Test
    void anIdleServerIsWaitedFor() {
        WindowFixture idle = new WindowFixture(0);
        WindowFixture.Player bo = idle.open().join("Bo");
        assertThat(Captions.lobby(bo.visit())).isEqualTo("Waiting for the host to open a game");

        idle.room().setPlayers(3);
        idle.pass(0.5);
        assertThat(Captions.lobby(bo.visit())).isEqualTo("Waiting for 2 more riders");
    }

    @Test
    void aSpectatorTakesNoSeatUntilTheyAsk() {
        ada.flow.join("", WindowFixture.typed("Ada"), false);
        evening.pass(1);
        assertThat(ada.flow.screen()).isEqualTo(Screen.LOBBY);
        assertThat(evening.room().riders()).isEmpty();

        ada.tap(Bindings.RIDE);
        assertThat(ada.visit().isSeated()).isTrue();
    }

    @ParameterizedTest(name = "classic: {0}")
    @ValueSource(booleans = {false, true})
    void whoeverFindsTheGameFullWatchesAndIsOfferedTheNext(boolean classic) {
        evening.classic = classic;
        evening.seat("Bo", "Cy", "Di");
        evening.pass(4);

        ada.join("Ada");
        assertThat(ada.flow.screen()).isEqualTo(Screen.ARENA);
        assertThat(Captions.arena(ada.visit())).contains("Watching. Press Enter to ride in the next game.");

        ada.tap(Bindings.RIDE);
        evening.derez("Bo", "Cy");
        evening.pass(11);
        assertThat(ada.visit().isSeated()).isTrue();
    }

    @Test
    void aKickedPlayerDoesNotSitDownAgainByThemselves() {
        ada.join("Ada");

        evening.room().kick(Name.of("Ada"));
        evening.pass(2);

        assertThat(evening.room().riders()).isEmpty();
    }

    @Test
    void someoneAtTheKeyboardWhoGotNoSeatIsToldSo() {
        evening.seat("Cy", "Di");

        ada.join("Ada", "Bo");

        assertThat(Captions.arena(ada.visit())).contains("There was no seat for Bo.");
    }

    @Test
    void leavingTheLobbyFreesTheSeat() {
        ada.join("Ada").tap(Bindings.LEAVE);

        assertThat(ada.flow.screen()).isEqualTo(Screen.START);
        assertThat(evening.room().riders()).isEmpty();
    }

    @Test
    void hostingStartsAServerWhichLeavingStopsAfterAWarning() {
        ada.flow.hostGame(5, WindowFixture.typed("Ada"));
        evening.pass(0.5);
        assertThat(Captions.lobby(ada.visit())).isEqualTo("Waiting for 4 more riders");

        ada.tap(Bindings.LEAVE);
        assertThat(ada.keyboard.question().orElseThrow()).contains("stops the game for everyone");
        assertThat(evening.hostsRunning).isOne();

        ada.tap(Bindings.LEAVE);
        assertThat(evening.hostsRunning).isZero();
    }

    @Test
    void aServerThatIsStillStartingWhenThePlayerGoesElsewhereIsStopped() {
        ada.flow.hostGame(3, WindowFixture.typed("Ada"));
        ada.join("Ada");

        assertThat(evening.hostsRunning).isZero();
        assertThat(ada.flow.host()).isEmpty();
    }

    @Test
    void aServerThatCannotStartSaysWhyBesideTheHostButton() {
        evening.hostingFailure = new IOException("the leader board cannot be written");

        ada.flow.hostGame(3, WindowFixture.typed("Ada"));
        evening.pass(0.1);

        assertThat(ada.flow.refusals())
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
