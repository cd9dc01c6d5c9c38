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
class BindingsTest {
    private static final Bindings.Slot FIRST_UP = new Bindings.Slot(0, Control.UP);
    private static final Bindings.Slot SECOND_UP = new Bindings.Slot(1, Control.UP);

    @Test
    void everyStandardKeyHasOneJob() {
        assertThat(Bindings.STANDARD.codes())
                .hasSize(28)
                .doesNotHaveDuplicates()
                .allMatch(Bindings::canBind);
    }

    @Test
    void takingAKeyThatIsInUseSwapsTheTwo() {
        Bindings swapped = Bindings.STANDARD.with(FIRST_UP, KeyEvent.VK_UP);

        assertThat(swapped.key(FIRST_UP)).isEqualTo(KeyEvent.VK_UP);
        assertThat(swapped.key(SECOND_UP)).isEqualTo(KeyEvent.VK_W);
    }

    @ParameterizedTest
    @ValueSource(ints = {KeyEvent.VK_UP, KeyEvent.VK_SHIFT, KeyEvent.VK_NUMPAD8, 0x10000D6})
    void keysSurviveBeingWrittenDown(int code) {
        Bindings changed = Bindings.STANDARD.with(FIRST_UP, code);

        assertThat(Bindings.of(changed.names())).isEqualTo(changed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "W A S", "Z A S D E Q NONSENSE", "ESCAPE A S D E Q SPACE", "#99999999999 A S D E Q Z"})
    void keysThatMakeNoSenseLeaveTheStandardOnes(String line) {
        assertThat(Bindings.of(List.of(line))).isEqualTo(Bindings.STANDARD);
    }
}
