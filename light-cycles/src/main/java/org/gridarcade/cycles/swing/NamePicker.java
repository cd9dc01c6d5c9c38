package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** Lets a host do things to someone on a list. The list changes by itself, so a name is chosen first. */
final class NamePicker {
    private final Choice<Optional<Name>> names;
    private final List<JButton> buttons = new ArrayList<>();
    private final JPanel panel = Theme.group("fillx, gap 4", "[grow, fill][]");

    /** @param who what the list says while nobody is chosen */
    NamePicker(String who) {
        names = new Choice<>(
                who, List.of(Optional.empty()), name -> name.map(Name::toString).orElse(who), name -> {});
        panel.add(names.component(), "w 0:60:");
    }

    /** Adds a button that acts on the chosen name. */
    JButton offer(String verb, Consumer<Name> action) {
        JButton button = Theme.button(verb, () -> {
            names.selected().ifPresent(action);
            names.display(Optional.empty());
        });
        button.putClientProperty(FlatClientProperties.STYLE, "margin: 6,6,6,6; minimumWidth: 0");
        buttons.add(button);
        panel.add(button);
        return button;
    }

    JComponent component() {
        return panel;
    }

    /** Lists names by the alphabet. The choice stays with its name while that is listed. */
    void display(List<Name> listed) {
        List<Optional<Name>> choices = new ArrayList<>(List.of(Optional.empty()));
        listed.stream()
                .sorted(Comparator.comparing(Name::toString, String.CASE_INSENSITIVE_ORDER))
                .forEach(name -> choices.add(Optional.of(name)));
        names.display(choices, names.selected().filter(listed::contains));
        buttons.forEach(button -> button.setEnabled(names.selected().isPresent()));
        panel.setVisible(!listed.isEmpty());
    }
}
