package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.swing.keys.Bindings;
import org.junit.jupiter.api.Test;

class SoloPlayTest {
    private final WindowFixture evening = new WindowFixture(0);
    private final WindowFixture.Player ada = evening.open();

    private void play(String... riders) {
        ada.flow.play(WindowFixture.typed(riders));
        evening.pass(0.3);
    }

    private GameView game() {
        return ada.visit().room().game().orElseThrow();
    }

    private List<String> riders() {
        return game().riders().stream().map(rider -> rider.name().toString()).toList();
    }

    @Test
    void aGameAgainstThreeEasyBotsStartsWithoutALobby() {
        ada.flow.play(WindowFixture.typed("Ada"));
        assertThat(ada.flow.screen()).isEqualTo(Navigator.Screen.ARENA);
        evening.pass(0.3);
        assertThat(riders()).containsExactly("Ada", "easy-1", "easy-2", "easy-3");
    }

    @Test
    void noBotTakesThePlayersNameOrColourAndTenSeatsAreTheMost() {
        ada.flow.choose(new Opponents(9, Level.EASY));
        play("easy-1 " + Colour.PALETTE.get(0), "Bo " + Colour.PALETTE.get(9));
        assertThat(riders()).hasSize(10).startsWith("easy-1", "Bo", "easy-2");
    }

    @Test
    void aPausedGameStandsStillAndTakesNoSteering() {
        play("Ada");
        evening.pass(3.5);
        ada.tap(Bindings.PAUSE);
        int frame = game().frame();
        ada.tap(KeyEvent.VK_SPACE);
        evening.pass(30);
        assertThat(game().frame()).isEqualTo(frame);
        ada.tap(Bindings.PAUSE);
        assertThat(game().frame()).isGreaterThan(frame);
        assertThat(ada.cycle("Ada").wallOn()).isTrue();
    }

    @Test
    void escapePausesFirstAndThenLeaves() {
        play("Ada");
        ada.tap(Bindings.LEAVE);
        assertThat(ada.flow.isPaused()).isTrue();
        ada.tap(Bindings.LEAVE);
        assertThat(ada.flow.screen()).isEqualTo(Navigator.Screen.START);
    }

    @Test
    void whoeverIsOutStartsTheNextGameAtOnceAgainstTheBotsNowChosen() {
        play("Ada");
        evening.pass(3.5);
        for (int lap = 0; lap < 3; lap++) {
            ada.tap(KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT);
        }
        assertThat(Captions.solo(ada.visit()).orElseThrow()).startsWith("You are out");
        assertThat(ada.visit().isGameOn()).isTrue();

        ada.flow.choose(new Opponents(2, Level.NORMAL));
        ada.tap(Bindings.RIDE);
        assertThat(riders()).containsExactly("Ada", "normal-1", "normal-2");
        assertThat(ada.visit().isRiding()).isTrue();
    }
}
