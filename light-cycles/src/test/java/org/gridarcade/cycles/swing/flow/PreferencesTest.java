package org.gridarcade.cycles.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.junit.jupiter.api.Test;

class PreferencesTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();
    private final Preferences preferences = ada.navigator.preferences();

    private void play() {
        ada.navigator.play(WindowFixture.typed("Ada"));
        fixture.pass(0.3);
    }

    private RuleSet rulesInPlay() {
        return ada.session().room().game().orElseThrow().timing().rules();
    }

    @Test
    void settingOffBringsARiderUpToTheCruisingSpeed() {
        assertThat(preferences.cruisingSpeed()).isEqualTo(5);
        preferences.setCruisingSpeed(3);
        play();

        ada.tap(KeyEvent.VK_UP);
        fixture.pass(3.2);

        assertThat(ada.cycle("Ada").speed()).isEqualTo(3);
    }

    @Test
    void classicIsTheDefaultAndChoosingRushBeginsANewMatch() {
        play();
        assertThat(rulesInPlay()).isEqualTo(RuleSet.CLASSIC);
        ada.crash();

        preferences.setRules(RuleSet.RUSH);
        ada.tap(KeyBindings.RIDE);

        assertThat(rulesInPlay()).isEqualTo(RuleSet.RUSH);
        assertThat(ada.saved.get(ada.saved.size() - 1).riding().rules()).isEqualTo(RuleSet.RUSH);
    }

    @Test
    void aNewRoomPlaysTheChosenRulesAndSaysSo() {
        ada.join("Ada").session().create(4, false, RuleSet.RUSH);
        fixture.pass(0.5);

        assertThat(RoomCaptions.room(ada.room())).contains("Rush rules");
    }

    @Test
    void tipsLastUntilAGameHasLeftTimeToReadThem() {
        play();
        ada.crash();
        ada.tap(KeyBindings.RIDE);
        fixture.pass(1);
        preferences.setCruisingSpeed(1);
        // With the wall off, a small circle is safe.
        ada.tap(KeyEvent.VK_SPACE);
        for (int lap = 0; lap < 12; lap++) {
            ada.tap(KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT);
        }
        assertThat(preferences.needsTips(RuleSet.CLASSIC)).isTrue();

        ada.tap(KeyEvent.VK_SPACE);
        ada.crash();

        assertThat(preferences.needsTips(RuleSet.CLASSIC)).isFalse();
        assertThat(preferences.needsTips(RuleSet.RUSH)).isTrue();
    }

    @Test
    void theEdgeIsAnnouncedFiveSecondsAhead() {
        int closes = RuleSet.RUSH.edgeFrame();

        assertThat(Captions.edge(RuleSet.RUSH, closes - 101)).isEmpty();
        assertThat(Captions.edge(RuleSet.RUSH, closes - 100)).contains("Edge closes in 5 s");
    }
}
