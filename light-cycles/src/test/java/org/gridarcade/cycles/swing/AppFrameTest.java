package org.gridarcade.cycles.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class AppFrameTest {
    @Test
    void inputMethodsAreOffExceptWhereTextIsTyped() {
        Map<String, Boolean> enabled = new HashMap<>(Map.of("arena", true, "name", true));

        AppFrame.keepInputMethodsToText(new JPanel() {
            @Override
            public void enableInputMethods(boolean enable) {
                enabled.put("arena", enable);
            }
        });
        AppFrame.keepInputMethodsToText(new JTextField() {
            @Override
            public void enableInputMethods(boolean enable) {
                enabled.put("name", enable);
            }
        });

        assertThat(enabled).isEqualTo(Map.of("arena", false, "name", true));
    }
}
