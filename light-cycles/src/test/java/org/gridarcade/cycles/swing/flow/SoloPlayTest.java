package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.SoloGame;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class SoloPlayTest {
    private final WindowFixture fixture = new WindowFixture(0);
    private final WindowFixture.TestWindow ada = fixture.open();

    private void play(String... riders) {
        ada.navigator.play(WindowFixture.typed(riders));
        fixture.pass(0.3);
    }

    private GameView game() {
        return ada.session().room().game().orElseThrow();
    }

    private List<String> riders() {
        return game().riders().stream().map(rider -> rider.name().toString()).toList();
    }

    @Test
    void aGameAgainstThreeNovicesStartsWithoutALobby() {
        ada.navigator.play(WindowFixture.typed("Ada"));
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.ARENA);
        fixture.pass(0.3);
        assertThat(riders()).containsExactly("Ada", "Pip", "Muffin", "Button");
    }

    @Test
    void noBotTakesThePlayersNameOrColourAndTenSeatsAreTheMost() {
        ada.navigator.preferences().setOpponents(new Opponents(9, Level.EASY));
        play("Sprout " + Colour.PALETTE.get(0), "Bo " + Colour.PALETTE.get(9));
        assertThat(riders()).hasSize(10).startsWith("Sprout", "Bo").doesNotHaveDuplicates();
    }

    @Test
    void aPausedGameStandsStillAndTakesNoSteering() {
        play("Ada");
        fixture.pass(3.5);
        ada.tap(KeyBindings.PAUSE);
        int frame = game().frame();
        ada.tap(KeyEvent.VK_SPACE);
        fixture.pass(30);
        assertThat(game().frame()).isEqualTo(frame);
        ada.tap(KeyBindings.PAUSE);
        assertThat(game().frame()).isGreaterThan(frame);
        assertThat(ada.cycle("Ada").wallOn()).isTrue();
    }

    @Test
    void escapePausesFirstAndThenLeaves() {
        play("Ada");
        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.isPaused()).isTrue();
        ada.tap(KeyBindings.LEAVE);
        assertThat(ada.navigator.screen()).isEqualTo(Navigator.Screen.START);
    }

    @Test
    void whoeverIsOutMovesOnAtOnceAndTheMatchGoesOn() {
        play("Ada");
        ada.crash();

        ada.tap(KeyBindings.RIDE);
        fixture.pass(1.5);

        assertThat(ada.session().isRiding()).isTrue();
        assertThat(MatchTable.of(ada.room()).rounds()).isOne();
    }

    @Test
    void aLossIsCountedOnceAsSoonAsThePlayerIsOut() {
        play("Ada");
        ada.crash();
        SoloGame loss = new SoloGame(
                RuleSet.CLASSIC, Level.NOVICE, false, game().walls().length(0));
        assertThat(ada.soloGames).containsExactly(loss);

        ada.tap(KeyBindings.RIDE);
        fixture.pass(1.5);

        assertThat(ada.soloGames).containsExactly(loss);
    }

    @Test
    void aRunOfLossesSuggestsTheLevelBelowUntilAnotherIsChosen() {
        ada.navigator.preferences().setLevel(Level.NORMAL);
        play("Ada");
        ada.crash();
        for (int game = 2; game <= 3; game++) {
            assertThat(ada.navigator.suggestedLevel()).isEmpty();
            ada.navigator.restartSolo();
            fixture.pass(0.3);
            ada.crash();
        }
        assertThat(ada.navigator.suggestedLevel()).contains(Level.CASUAL);

        ada.navigator.preferences().setLevel(Level.HARD);
        assertThat(ada.navigator.suggestedLevel()).isEmpty();
    }

    @Test
    void twoAtOneKeyboardDuelWithNoBotsButOneCannot() {
        ada.navigator.preferences().setOpponents(new Opponents(0, Level.EASY));
        play("Ada");
        assertThat(ada.navigator.formErrors()).extracting(FormError::field).containsExactly(FormError.Field.BOTS);

        play("Ada", "Bo");

        assertThat(riders()).containsExactly("Ada", "Bo");
    }

    @Test
    void theBotsAreRemembered() {
        ada.navigator.preferences().setOpponents(new Opponents(5, Level.HARD));

        assertThat(Opponents.of(ada.saved.get(0))).isEqualTo(new Opponents(5, Level.HARD));
    }

    @Test
    void whoeverIsOutStartsTheNextGameAtOnceAgainstTheBotsNowChosen() {
        play("Ada");
        fixture.pass(3.5);
        for (int lap = 0; lap < 3; lap++) {
            ada.tap(KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT);
        }
        assertThat(Captions.arena(ada.session()).orElseThrow()).startsWith("You are out");
        assertThat(ada.session().isGameOn()).isTrue();

        ada.navigator.preferences().setOpponents(new Opponents(2, Level.NORMAL));
        ada.tap(KeyBindings.RIDE);
        assertThat(riders()).containsExactly("Ada", "Gecko", "Flamingo");
        assertThat(ada.session().isRiding()).isTrue();
    }
}
