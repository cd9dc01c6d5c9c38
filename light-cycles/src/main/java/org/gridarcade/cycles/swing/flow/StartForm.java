package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** Reads what was typed on the start screen, remembers what is valid, and keeps the errors of the last try. */
final class StartForm {
    private final SettingsStore settingsStore;
    private final List<FormError> errors = new ArrayList<>();

    StartForm(SettingsStore settingsStore) {
        this.settingsStore = settingsStore;
    }

    /** Begins a new try. */
    List<LocalRider> readRiders(List<Settings.Player> players) {
        List<LocalRider> localRiders = readWithoutSaving(players);
        if (isValid()) {
            settingsStore.update(settings -> settings.withPlayers(players));
        }
        return localRiders;
    }

    /** Begins a new try, and leaves the saved list of players as it is. */
    List<LocalRider> readWithoutSaving(List<Settings.Player> players) {
        clear();
        return LocalRider.read(players, errors::add);
    }

    /** Empty if anything on the form is wrong. No address means this computer. */
    Optional<Destination> readAddress(String address) {
        try {
            Destination to = Destination.parse(address.isBlank() ? "localhost" : address);
            if (isValid()) {
                // The room is not saved, since it will have closed by the next run.
                String saved =
                        to.room().isEmpty() ? address.strip() : to.server().toString();
                settingsStore.update(settings -> settings.withServer(saved));
                return Optional.of(to);
            }
        } catch (IllegalArgumentException e) {
            refuse(FormError.of(FormError.Field.SERVER, e.getMessage()));
        }
        return Optional.empty();
    }

    void refuse(FormError error) {
        errors.add(error);
    }

    void clear() {
        errors.clear();
    }

    boolean isValid() {
        return errors.isEmpty();
    }

    List<FormError> errors() {
        return List.copyOf(errors);
    }
}
