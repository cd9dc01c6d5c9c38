package org.gridarcade.cycles.swing.keys;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.gridarcade.cycles.store.Settings;

/** The settings in force, passed on to be saved whenever they change. */
public final class SettingsStore {
    private final Consumer<Settings> save;
    private Settings settings;
    private KeyBindings bindings;

    public SettingsStore(Settings settings, Consumer<Settings> save) {
        this.settings = settings;
        this.save = save;
        bindings = KeyBindings.of(settings.keys());
    }

    public Settings settings() {
        return settings;
    }

    public KeyBindings bindings() {
        return bindings;
    }

    public void update(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings);
        if (!changed.equals(settings)) {
            settings = changed;
            bindings = KeyBindings.of(changed.keys());
            save.accept(changed);
        }
    }
}
