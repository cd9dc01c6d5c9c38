package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.store.Settings;

/**
 * A rider who is steered from this keyboard.
 *
 * @param colour empty for any that is free
 */
record LocalRider(Name name, Optional<Colour> colour) {
    /** Validates the form's rows. A row with an error is reported and left out. */
    static List<LocalRider> read(List<Settings.Player> typed, Consumer<FormError> formErrors) {
        List<LocalRider> localRiders = new ArrayList<>();
        for (int player = 0; player < typed.size(); player++) {
            FormError.Field field = FormError.Field.NAME;
            try {
                Name name = Name.of(typed.get(player).name().strip());
                if (localRiders.stream().anyMatch(other -> other.name.equals(name))) {
                    throw new ProtocolException("each rider needs a name of their own");
                }
                field = FormError.Field.COLOUR;
                Optional<Colour> colour = Optional.of(typed.get(player).colour().strip())
                        .filter(text -> !text.isEmpty())
                        .map(Colour::of);
                if (colour.isPresent() && localRiders.stream().anyMatch(other -> other.colour.equals(colour))) {
                    throw new ProtocolException("each rider needs a colour of their own");
                }
                localRiders.add(new LocalRider(name, colour));
            } catch (ProtocolException e) {
                formErrors.accept(new FormError(field, player, String.valueOf(e.getMessage())));
            }
        }
        return localRiders;
    }
}
