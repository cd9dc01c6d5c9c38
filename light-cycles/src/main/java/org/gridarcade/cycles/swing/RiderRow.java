package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.flow.FormError;
import org.gridarcade.cycles.swing.look.Swatch;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The name and colour fields of one person at the keyboard, with any error beneath them. */
final class RiderRow {
    private final JTextField name = new JTextField();
    private final JTextField colour = new JTextField();
    private final JButton swatch = new JButton();
    private final JButton remove;
    private final JButton useFitting;
    private final ValuePanel<Optional<String>> errorNote = ValuePanel.note(Theme.WARNING, StartScreen.WIDTH);
    private final JPanel panel = Theme.group("fillx, gapy 4", "[grow, fill][170!, fill]");

    RiderRow(Settings.Player player, Runnable onEnter, Consumer<RiderRow> onRemove, Runnable onCorrected) {
        useFitting = Theme.button("", () -> {
            fitting().ifPresent(part -> name.setText(part.toString()));
            onCorrected.run();
        });
        prepare(name, player.name(), "Name", onEnter);
        prepare(colour, player.colour(), "Any colour", onEnter);
        remove = Theme.link("Remove", () -> onRemove.accept(this));
        remove.putClientProperty(FlatClientProperties.STYLE, "foreground: #8A9DB8; font: -2; toolbar.margin: 2,8,2,8");
        swatch.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 2,6,2,6");
        name.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, remove);
        swatch.setToolTipText("Choose a colour, or type its name or #RRGGBB");
        swatch.addActionListener(event -> palette().show(colour, 0, colour.getHeight()));
        colour.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, swatch);
        panel.add(name, "wmin 0");
        panel.add(colour, "wrap");
        panel.add(errorNote, "span");
        panel.add(useFitting, "span, growx 0");
    }

    static void prepare(JTextField field, String text, String placeholder, Runnable onEnter) {
        field.setText(text);
        field.setColumns(1);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.getAccessibleContext().setAccessibleName(placeholder);
        field.addActionListener(event -> onEnter.run());
    }

    /** Outlines a field that has an error, and focuses it when the error first appears. */
    static void mark(JTextField field, boolean error) {
        if (error && field.getClientProperty(FlatClientProperties.OUTLINE) == null) {
            SwingUtilities.invokeLater(field::requestFocusInWindow);
        }
        field.putClientProperty(FlatClientProperties.OUTLINE, error ? FlatClientProperties.OUTLINE_ERROR : null);
    }

    private JPopupMenu palette() {
        JPopupMenu menu = new JPopupMenu();
        JPanel choices = Theme.group("wrap 5, gap 2", "");
        Consumer<String> choose = text -> {
            colour.setText(text);
            menu.setVisible(false);
        };
        for (Colour choice : Colour.PALETTE) {
            JButton button = Theme.link("", () -> choose.accept(choice.toString()));
            button.setIcon(new Swatch(Optional.of(RiderColours.visible(choice)), 20));
            button.setToolTipText(choice.toString());
            choices.add(button);
        }
        choices.add(Theme.link("Any that is free", () -> choose.accept("")), "span, growx");
        menu.add(choices);
        return menu;
    }

    JComponent component() {
        return panel;
    }

    void focus() {
        name.requestFocusInWindow();
    }

    Settings.Player typed() {
        return new Settings.Player(name.getText().strip(), colour.getText().strip());
    }

    void refresh(Optional<FormError> error, boolean removable) {
        remove.setVisible(removable);
        errorNote.display(error.map(FormError::reason));
        boolean nameIsRefused =
                error.filter(it -> it.field() == FormError.Field.NAME).isPresent();
        mark(name, nameIsRefused);
        Optional<Name> offer = nameIsRefused ? fitting() : Optional.empty();
        useFitting.setVisible(offer.isPresent());
        offer.ifPresent(part -> useFitting.setText("Use " + part));
        mark(colour, error.filter(it -> it.field() == FormError.Field.COLOUR).isPresent());
        Swatch icon = new Swatch(typedColour(), 18);
        if (!icon.equals(swatch.getIcon())) {
            swatch.setIcon(icon);
        }
    }

    /** The part of the typed name that is valid, unless that is all of it. */
    private Optional<Name> fitting() {
        return Name.fitting(typed().name()).filter(part -> !part.toString().equals(typed().name()));
    }

    private Optional<Color> typedColour() {
        try {
            return Optional.of(RiderColours.visible(Colour.of(typed().colour())));
        } catch (ProtocolException e) {
            return Optional.empty();
        }
    }
}
