package org.gridarcade.cycles.swing.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import org.gridarcade.cycles.swing.arena.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Headless.class)
class KeyBindingsTest {
    private static final KeyBindings.Slot FIRST_UP = new KeyBindings.Slot(0, RiderControl.UP);
    private static final KeyBindings.Slot SECOND_UP = new KeyBindings.Slot(1, RiderControl.UP);

    @Test
    void everyStandardKeyHasOneJob() {
        assertThat(KeyBindings.STANDARD.codes())
                .hasSize(28)
                .doesNotHaveDuplicates()
                .allMatch(KeyBindings::canBind);
    }

    @Test
    void takingAKeyThatIsInUseSwapsTheTwo() {
        KeyBindings swapped = KeyBindings.STANDARD.with(FIRST_UP, KeyEvent.VK_UP);

        assertThat(swapped.key(FIRST_UP)).isEqualTo(KeyEvent.VK_UP);
        assertThat(swapped.key(SECOND_UP)).isEqualTo(KeyEvent.VK_W);
    }

    @ParameterizedTest
    @ValueSource(ints = {KeyEvent.VK_UP, KeyEvent.VK_SHIFT, KeyEvent.VK_NUMPAD8, 0x10000D6})
    void keysSurviveBeingWrittenDown(int code) {
        KeyBindings changed = KeyBindings.STANDARD.with(FIRST_UP, code);

        assertThat(KeyBindings.of(changed.names())).isEqualTo(changed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "W A S", "Z A S D E Q NONSENSE", "ESCAPE A S D E Q SPACE", "#99999999999 A S D E Q Z"})
    void keysThatMakeNoSenseLeaveTheStandardOnes(String line) {
        assertThat(KeyBindings.of(List.of(line))).isEqualTo(KeyBindings.STANDARD);
    }
}
