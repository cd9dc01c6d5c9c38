package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.swing.keys.Bindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomsTest {
    private final WindowFixture evening = new WindowFixture(3);
    private final WindowFixture.Player ada = evening.open();
    private final WindowFixture.Player bo = evening.open();

    private Rooms browse(WindowFixture.Player player, String name) {
        player.flow.browse("arcade.test", WindowFixture.typed(name));
        evening.pass(0.5);
        return player.visit().rooms();
    }

    private RoomCode create(boolean isPrivate) {
        browse(ada, "Ada").create(4, isPrivate);
        evening.pass(0.5);
        return ada.visit().rooms().code().orElseThrow();
    }

    private List<String> seated() {
        return ada.visit().room().lobby().riders().stream()
                .map(rider -> rider.name().toString())
                .toList();
    }

    @Test
    void aPublicRoomIsListedAndJoinedWhileAGameIsOnInTheMainOne() {
        evening.seat("X", "Y", "Z");
        RoomCode code = create(false);
        Rooms rooms = browse(bo, "Bo");
        assertThat(bo.flow.screen()).isEqualTo(Navigator.Screen.ROOMS);
        assertThat(rooms.listed()).extracting(RoomListing::code).containsExactly(RoomCode.MAIN, code);
        rooms.enter(code.text());
        evening.pass(0.5);
        assertThat(bo.flow.screen()).isEqualTo(Navigator.Screen.LOBBY);
        assertThat(seated()).containsExactly("Ada", "Bo");
    }

    @Test
    void aPrivateRoomIsJoinedByItsLinkAndFilledWithBots() {
        RoomCode code = create(true);
        assertThat(browse(bo, "Bo").listed()).hasSize(1);
        bo.tap(Bindings.LEAVE);
        assertThat(bo.flow.screen()).isEqualTo(Navigator.Screen.START);
        bo.flow.join("http://arcade.test:24080/?room=" + code, WindowFixture.typed("Bo"), true);
        evening.pass(0.5);
        assertThat(bo.memory.settings().server()).isEqualTo("arcade.test:24060");
        bo.visit().rooms().addBots(Level.NORMAL);
        evening.pass(0.5);
        assertThat(seated()).containsExactly("Ada", "Bo", "normal-1", "normal-2");
    }

    @Test
    void aLinkToARoomThatIsGoneIsRefusedAndTakesNoSeatElsewhere() {
        ada.flow.join("arcade.test/?room=BCDFGH", WindowFixture.typed("Ada"), true);
        evening.pass(0.5);
        assertThat(ada.flow.screen()).isEqualTo(Navigator.Screen.START);
        assertThat(ada.flow.refusals()).extracting(FormError::field).containsExactly(FormError.Field.SERVER);
        assertThat(evening.room().riders()).isEmpty();
    }

    @Test
    void theMainRoomOffersNoBots() {
        assertThat(ada.join("Ada").visit().rooms().canAddBots()).isFalse();
    }

    @Test
    void aClassicServerShowsNoRooms() {
        evening.classic = true;
        browse(ada, "Ada");
        assertThat(ada.flow.screen()).isEqualTo(Navigator.Screen.START);
        assertThat(ada.flow.refusals().get(0).reason()).contains("has no rooms");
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
