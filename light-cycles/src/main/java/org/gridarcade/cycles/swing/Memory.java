package org.gridarcade.cycles.swing;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.gridarcade.cycles.store.Settings;

/** The settings in force, passed on to be saved whenever they change. */
final class Memory {
    private final Consumer<Settings> save;
    private Settings settings;
    private Bindings bindings;

    Memory(Settings settings, Consumer<Settings> save) {
        this.settings = settings;
        this.save = save;
        bindings = Bindings.of(settings.keys());
    }

    Settings settings() {
        return settings;
    }

    Bindings bindings() {
        return bindings;
    }

    void update(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings);
        if (!changed.equals(settings)) {
            settings = changed;
            bindings = Bindings.of(changed.keys());
            save.accept(changed);
        }
    }
}
