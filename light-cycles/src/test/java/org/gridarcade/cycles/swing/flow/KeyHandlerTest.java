package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.arena.Headless;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.RiderControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Headless.class)
class KeyHandlerTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();

    private void rideAlone() {
        ada.navigator.preferences().setCruisingSpeed(1);
        fixture.seat("Bo", "Cy");
        ada.join("Ada");
        fixture.pass(3.5);
    }

    @ParameterizedTest(name = "{0} heads {1}")
    @CsvSource({"W,NORTH", "A,WEST", "S,SOUTH", "D,EAST", "UP,NORTH", "LEFT,WEST", "DOWN,SOUTH", "RIGHT,EAST"})
    void arrowsAndWasdSteerByTheCompass(String key, Heading heading) {
        rideAlone();

        ada.tap(KeyStroke.getKeyStroke(key).getKeyCode());

        assertThat(ada.cycle("Ada").heading()).isEqualTo(heading);
        assertThat(ada.cycle("Ada").speed()).isOne();
    }

    @Test
    void aHeldSpeedKeyRepeatsEvenAfterAnotherKeyIsPressed() {
        rideAlone();

        ada.keyHandler.press(KeyEvent.VK_E);
        ada.keyHandler.press(KeyEvent.VK_SPACE);
        fixture.pass(0.45);
        ada.keyHandler.release(KeyEvent.VK_E);
        fixture.pass(0.4);

        assertThat(ada.cycle("Ada").speed())
                .as("the press, and repeats at 220, 320 and 420 ms")
                .isEqualTo(4);
        ada.tap(KeyEvent.VK_COMMA);
        assertThat(ada.cycle("Ada").speed()).isEqualTo(3);
    }

    @Test
    void aHeldWallKeySwitchesOnceThoughTheSystemRepeatsIt() {
        rideAlone();

        for (int repeat = 0; repeat < 4; repeat++) {
            ada.keyHandler.press(KeyEvent.VK_SPACE);
            fixture.pass(0.3);
            assertThat(ada.cycle("Ada").wallOn()).isFalse();
        }
    }

    @Test
    void aKeyStopsRepeatingWhenTheWindowLosesTheFocus() {
        rideAlone();

        ada.keyHandler.press(KeyEvent.VK_E);
        ada.keyHandler.releaseAll();
        fixture.pass(1);

        assertThat(ada.cycle("Ada").speed()).isOne();
    }

    @Test
    void fourPeopleShareAKeyboard() {
        fixture.room().setPlayers(4);
        ada.join("Ada", "Bo", "Cy", "Di");
        fixture.pass(3.5);

        ada.tap(KeyEvent.VK_W, KeyEvent.VK_LEFT, KeyEvent.VK_K, KeyEvent.VK_H);

        assertThat(Stream.of("Ada", "Bo", "Cy", "Di")
                        .map(name -> ada.cycle(name).heading()))
                .containsExactly(Heading.NORTH, Heading.WEST, Heading.SOUTH, Heading.EAST);
    }

    @Test
    void aReboundKeySteersAndTheOldOneNoLonger() {
        KeyBindings changed = KeyBindings.STANDARD.with(new KeyBindings.Slot(0, RiderControl.FASTER), KeyEvent.VK_X);
        ada.settingsStore.update(settings -> settings.withKeys(changed.names()));
        rideAlone();

        ada.tap(KeyEvent.VK_X, KeyEvent.VK_X, KeyEvent.VK_E);

        assertThat(ada.cycle("Ada").speed()).isEqualTo(2);
    }

    @Test
    void oneSlipOfEscapeDoesNotEndARide() {
        rideAlone();

        ada.tap(KeyBindings.LEAVE);
        fixture.pass(4);
        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.ARENA);

        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
    }

    @Test
    void oneSlipOfEscapeDoesNotGiveUpAPlaceInLine() {
        ada.join("Ada").tap(KeyBindings.LEAVE);

        assertThat(ada.keyHandler.question())
                .contains("Leaving gives up your place in line. Press Esc again to leave.");
        assertThat(fixture.room().riders()).hasSize(1);
    }

    @Test
    void oneSlipOfEscapeDoesNotGiveUpTheHostsRole() {
        ada.join("Ada").session().create(4, true, RuleSet.CLASSIC);
        fixture.pass(0.5);
        ada.ask("LEAVE");

        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.keyHandler.question()).contains("Leaving gives up your role as host. Press Esc again to leave.");

        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
    }

    @Test
    void aWatcherLeavesWithOnePress() {
        ada.navigator.join("arcade.test", WindowFixture.typed("Ada"), false);
        fixture.pass(0.5);

        ada.tap(KeyBindings.LEAVE);

        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
    }

    @Test
    void theMuteKeyIsRememberedButTypingANameWithAnMIsNoCommand() {
        ada.tap(KeyBindings.MUTE);
        assertThat(ada.saved).isEmpty();

        ada.join("Mo").tap(KeyBindings.MUTE);
        assertThat(ada.saved.get(ada.saved.size() - 1).muted()).isTrue();
    }
}
