package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomBrowserTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();
    private final WindowFixture.TestWindow bo = fixture.open();

    private ServerSession browse(WindowFixture.TestWindow player, String name) {
        player.navigator.browse("arcade.test", WindowFixture.typed(name));
        fixture.pass(0.5);
        return player.session();
    }

    private RoomCode create(boolean isPrivate) {
        browse(ada, "Ada").create(4, isPrivate, RuleSet.CLASSIC);
        fixture.pass(0.5);
        return ada.session().code().orElseThrow();
    }

    private List<String> seated() {
        return ada.session().room().next().riders().stream()
                .map(NextRider::rider)
                .map(rider -> rider.name().toString())
                .toList();
    }

    @Test
    void aPublicRoomIsListedAndJoinedWhileAGameIsOnInTheMainOne() {
        fixture.seat("X", "Y", "Z");
        RoomCode code = create(false);
        ServerSession rooms = browse(bo, "Bo");
        assertThat(bo.navigator.screen()).isEqualTo(Navigator.Screen.ROOMS);
        assertThat(rooms.rooms().listed()).extracting(RoomListing::code).containsExactly(RoomCode.MAIN, code);
        rooms.enter(code.text());
        fixture.pass(0.5);
        assertThat(bo.navigator.screen()).isEqualTo(Navigator.Screen.LOBBY);
        assertThat(seated()).containsExactly("Ada", "Bo");
    }

    @Test
    void aPrivateRoomIsJoinedByItsLinkAndFilledWithBots() {
        RoomCode code = create(true);
        assertThat(browse(bo, "Bo").rooms().listed()).hasSize(1);
        bo.tap(KeyBindings.LEAVE);
        assertThat(bo.navigator.screen()).isEqualTo(Navigator.Screen.START);
        bo.navigator.join("http://arcade.test:24080/?room=" + code, WindowFixture.typed("Bo"), true);
        fixture.pass(0.5);
        assertThat(bo.settingsStore.settings().server()).isEqualTo("arcade.test:24060");
        ada.ask("BOTS normal");
        fixture.pass(0.5);
        assertThat(bo.room().game().orElseThrow().riders()).hasSize(4);
    }

    @Test
    void aLinkToARoomThatIsGoneIsRefusedAndTakesNoSeatElsewhere() {
        ada.navigator.join("arcade.test/?room=BCDFGH", WindowFixture.typed("Ada"), true);
        fixture.pass(0.5);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
        assertThat(ada.navigator.formErrors()).extracting(FormError::field).containsExactly(FormError.Field.SERVER);
        assertThat(fixture.room().riders()).isEmpty();
    }

    @Test
    void backFromTheListReturnsAWatcherToTheirRoom() {
        ada.navigator.join("arcade.test", WindowFixture.typed("Ada"), false);
        fixture.pass(0.5);
        ada.session().rooms().browse(true);

        ada.tap(KeyBindings.LEAVE);

        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.LOBBY);
    }

    @Test
    void aRefusalStaysOnTheListButNotInALobby() {
        browse(ada, "Ada").enter("BCDFGH");
        bo.join("Bo").session().enter("BCDFGH");
        fixture.pass(0.5);
        assertThat(Captions.status(bo.session())).isPresent();

        fixture.pass(6);

        assertThat(ada.session().moveRefusal()).isPresent();
        assertThat(Captions.status(bo.session())).isEmpty();
    }

    private void hostAndEnterTheRoomOf(String host, String guest) {
        ada.host(3, host);
        browse(bo, guest).create(4, false, RuleSet.CLASSIC);
        fixture.pass(0.5);
        ada.session().enter(bo.session().code().orElseThrow().text());
        fixture.pass(0.5);
    }

    @Test
    void aWindowThatRunsTheServerStaysToWatchWhereItsNameIsTaken() {
        hostAndEnterTheRoomOf("Ada", "ada");
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.LOBBY);
        assertThat(Captions.status(ada.session())).contains("Ada cannot ride here while someone else has that name.");

        bo.navigator.leave();
        fixture.pass(0.5);
        ada.tap(KeyBindings.RIDE);

        assertThat(seated()).containsExactly("Ada");
        assertThat(ada.session().seating().obstacle()).isEmpty();
    }

    @Test
    void aWindowThatRunsTheServerRidesInAnotherColourWhereItsOwnIsTaken() {
        hostAndEnterTheRoomOf("Ada red", "Bo red");

        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.LOBBY);
        assertThat(seated()).containsExactly("Bo", "Ada");
    }

    @Test
    void aRoomInTheMiddleOfAGameIsListedWithTheFreeSeatsOfItsNext() {
        fixture.seat("X", "Y", "Z");
        create(false);
        ada.ask("SET bots 1 easy");
        fixture.pass(0.5);
        ada.tap(KeyBindings.START_NOW);
        fixture.pass(4);

        assertThat(browse(bo, "Bo").rooms().listed())
                .map(Captions::state)
                .containsExactly("a game is on", "a game is on, 3 seats free in the next");
    }

    @Test
    void aClassicServerShowsNoRooms() {
        fixture.classic = true;
        ada.navigator.browse("arcade.test", WindowFixture.typed("Ada"));
        fixture.pass(0.5);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
        assertThat(ada.navigator.formErrors().get(0).reason()).contains("has no rooms");
    }

    @ParameterizedTest
    @CsvSource({
        "attic, attic:24060",
        "attic:4000/?room=bcdfgh, attic:4000/?room=BCDFGH",
        "http://10.0.0.5:24080/, 10.0.0.5:24060",
        "HTTPS://[::1]/?watch&room=BCDFGH#top, [::1]:24060/?room=BCDFGH"
    })
    void anAddressOrALinkNamesAServerAndPerhapsARoom(String typed, String meant) {
        assertThat(Destination.parse(typed)).hasToString(meant);
    }
}
