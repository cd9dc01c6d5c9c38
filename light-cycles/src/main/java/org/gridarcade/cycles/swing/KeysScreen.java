package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.RiderControl;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.gridarcade.cycles.swing.look.Backdrop;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** Shows every rider's keys, and changes one when it is clicked and another is pressed. */
final class KeysScreen {
    private static final int WIDTH = 520;
    private static final String HELP =
            "Click a key, then press the one you want. Riding alone, you have the keys of riders 1 and 2.";

    private final SettingsStore settingsStore;
    private final Runnable onDone;
    private final Map<KeyBindings.Slot, JToggleButton> buttons = new LinkedHashMap<>();
    private final ButtonGroup chosen = new ButtonGroup();
    private final ValuePanel<Optional<String>> help = ValuePanel.note(Theme.DIM, WIDTH);
    private final ValuePanel<Optional<String>> refusal = ValuePanel.note(Theme.WARNING, WIDTH);
    private final JComponent screen;

    KeysScreen(SettingsStore settingsStore, Runnable onDone) {
        this.settingsStore = settingsStore;
        this.onDone = onDone;
        JPanel card = Theme.card("wrap 5, gapy 5", "[70!][107!, fill]");
        card.add(Theme.heading("Keys"));
        for (int place = 0; place < Settings.MAX_PLAYERS; place++) {
            card.add(Theme.label("Rider " + (place + 1), 13, Font.BOLD, Theme.TEXT), "growx 0, alignx center");
        }
        for (RiderControl control : RiderControl.values()) {
            card.add(Theme.label(control.label(), 13, Font.PLAIN, Theme.DIM));
            for (int place = 0; place < Settings.MAX_PLAYERS; place++) {
                JToggleButton button = new JToggleButton();
                buttons.put(new KeyBindings.Slot(place, control), button);
                chosen.add(button);
                card.add(button, "w 107!");
            }
        }
        help.display(Optional.of(HELP));
        card.add(help, "span, gaptop 8");
        card.add(refusal, "span");
        card.add(Theme.button("Standard keys", () -> bind(KeyBindings.STANDARD)), "span, split 2, gaptop 8");
        card.add(Theme.primary("Done", this::done), "gapleft push, growx 0");
        screen = Backdrop.around(card);
    }

    JComponent component() {
        return screen;
    }

    /** Returns whether the key was meant for this screen rather than for the button that has the focus. */
    boolean press(int code) {
        Optional<KeyBindings.Slot> slot = buttons.entrySet().stream()
                .filter(it -> it.getValue().isSelected())
                .map(Map.Entry::getKey)
                .findFirst();
        if (slot.isEmpty()) {
            if (code == KeyBindings.LEAVE) {
                done();
            }
            return code == KeyBindings.LEAVE;
        }
        if (code == KeyBindings.LEAVE) {
            bind(settingsStore.bindings());
        } else if (KeyBindings.canBind(code)) {
            bind(settingsStore.bindings().with(slot.get(), code));
        } else {
            refusal.display(Optional.of("That key cannot steer. Enter, Esc, Tab, M and P have jobs of their own."));
        }
        return true;
    }

    private void bind(KeyBindings bindings) {
        settingsStore.update(
                settings -> settings.withKeys(bindings.equals(KeyBindings.STANDARD) ? List.of() : bindings.names()));
        chosen.clearSelection();
        refusal.display(Optional.empty());
    }

    private void done() {
        bind(settingsStore.bindings());
        onDone.run();
    }

    void refresh() {
        buttons.forEach((slot, button) -> button.setText(
                button.isSelected()
                        ? "Press a key"
                        : KeyBindings.cap(settingsStore.bindings().key(slot))));
    }
}
