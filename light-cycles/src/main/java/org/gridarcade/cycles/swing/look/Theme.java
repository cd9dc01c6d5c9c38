package org.gridarcade.cycles.swing.look;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;

/** The look of the window, and the plain parts that its screens are built from. */
public final class Theme {
    public static final Color ACCENT = new Color(0x30D5FF);
    public static final Color TEXT = new Color(0xE3EEFA);
    public static final Color DIM = new Color(0x8A9DB8);
    public static final Color LINE = new Color(0x223653);
    public static final Color PANEL = new Color(0x0A1322);
    public static final Color WARNING = new Color(0xFFB04A);

    private Theme() {}

    public static void install() {
        FlatLaf.setGlobalExtraDefaults(Map.ofEntries(
                Map.entry("@background", "#0A1322"),
                Map.entry("@foreground", "#E3EEFA"),
                Map.entry("@accentColor", "#30D5FF"),
                Map.entry("@componentBackground", "#060C18"),
                Map.entry("@buttonBackground", "#15243C"),
                Map.entry("Component.borderColor", "#2A4266"),
                Map.entry("Button.borderColor", "#2A4266"),
                Map.entry("Component.error.borderColor", "#FFB04A"),
                Map.entry("Component.error.focusedBorderColor", "#FFB04A"),
                Map.entry("TextField.placeholderForeground", "#7286A3"),
                Map.entry("TextField.selectionBackground", "#1A5F80"),
                Map.entry("TextField.selectionForeground", "#FFFFFF"),
                Map.entry("TextField.margin", "6,10,6,10"),
                Map.entry("ComboBox.padding", "6,10,6,10"),
                Map.entry("ComboBox.noActionOnKeyNavigation", "true"),
                Map.entry("Button.margin", "6,16,6,16"),
                Map.entry("ToggleButton.margin", "6,6,6,6"),
                Map.entry("ToggleButton.selectedBackground", "#1A5F80"),
                Map.entry("Button.arc", "10"),
                Map.entry("Component.arc", "10"),
                Map.entry("TextComponent.arc", "10")));
        FlatDarkLaf.setup();
    }

    /** A label that never takes its text for HTML. */
    public static JLabel label(String text, int size, int style, Color colour) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        label.setFont(font(size, style));
        label.setForeground(colour);
        return label;
    }

    public static JLabel heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), 11, Font.BOLD, ACCENT);
    }

    /** Sentences, wrapped to a width. */
    public static JTextArea note(String text, Color colour, int width) {
        JTextArea note = new JTextArea(text);
        note.setFont(font(14, Font.PLAIN));
        note.setForeground(colour);
        note.setBorder(null);
        note.setOpaque(false);
        note.setEditable(false);
        note.setFocusable(false);
        note.setLineWrap(true);
        note.setWrapStyleWord(true);
        // A text area can tell its height only once it has a width.
        note.setSize(UIScale.scale(width), Short.MAX_VALUE);
        note.setPreferredSize(note.getPreferredSize());
        note.setMinimumSize(note.getPreferredSize());
        return note;
    }

    public static JButton button(String text, Runnable action) {
        JButton button = new JButton();
        button.putClientProperty("html.disable", true);
        button.setText(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** The button that most people want. */
    public static JButton primary(String text, Runnable action) {
        JButton button = button(text, action);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "font: bold; foreground: #04121C; background: #30D5FF; borderColor: #30D5FF;"
                        + " hoverBackground: #7CE5FF; focusedBackground: #7CE5FF; pressedBackground: #1FA9CE");
        return button;
    }

    public static JButton link(String text, Runnable action) {
        JButton button = button(text, action);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        button.putClientProperty(FlatClientProperties.STYLE, "foreground: #9FC4E8; margin: 4,6,4,6");
        return button;
    }

    /** A button in a list of servers or rooms, whose dot is lit if a seat is free. */
    public static JButton entry(String text, boolean lit, Runnable action) {
        JButton button = button(text, action);
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.setIcon(new Swatch(Optional.of(lit ? ACCENT : DIM), 10));
        button.setIconTextGap(10);
        return button;
    }

    /** A see-through panel without a margin. */
    public static JPanel group(String layout, String columns) {
        JPanel panel = new JPanel(new MigLayout("insets 0, hidemode 3, " + layout, columns));
        panel.setOpaque(false);
        return panel;
    }

    /** A rounded panel that stands out from what is behind it. */
    public static JPanel card(String layout, String columns) {
        JPanel card = new JPanel(new MigLayout("insets 20 24 20 24, hidemode 3, " + layout, columns));
        card.putClientProperty(FlatClientProperties.STYLE, "background: #0A1322F8; border: 0,0,0,0,#23507A,1,18");
        card.setOpaque(false);
        return card;
    }

    private static Font font(int size, int style) {
        return UIManager.getFont("Label.font").deriveFont(style, UIScale.scale((float) size));
    }
}
