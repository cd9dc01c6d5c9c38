package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** Lets a host do one thing to someone on a list. The list changes by itself, so a name is chosen first. */
final class NamePicker {
    private final Choice<Optional<Name>> names;
    private final JButton button;
    private final JPanel panel = Theme.group("gap 6", "[150!][200!, fill][80!, fill]");

    NamePicker(String who, String verb, Consumer<Name> action) {
        names = new Choice<>(
                who, List.of(Optional.empty()), name -> name.map(Name::toString).orElse("Choose someone"), name -> {});
        button = Theme.button(verb, () -> {
            names.selected().ifPresent(action);
            names.display(Optional.empty());
        });
        panel.add(Theme.label(who, 13, Font.PLAIN, Theme.DIM));
        panel.add(names.component());
        panel.add(button);
    }

    JComponent component() {
        return panel;
    }

    /** The choice stays with its name while that is listed. */
    void display(List<Name> listed) {
        List<Optional<Name>> choices = new ArrayList<>(List.of(Optional.empty()));
        listed.forEach(name -> choices.add(Optional.of(name)));
        names.display(choices, names.selected().filter(listed::contains));
        button.setEnabled(names.selected().isPresent());
        panel.setVisible(!listed.isEmpty());
    }
}
