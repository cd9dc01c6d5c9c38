package org.gridarcade.cycles.swing.look;

import java.awt.Color;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A panel that is rebuilt whenever the value that it shows has changed. */
public final class ValuePanel<T> extends JPanel {
    private final BiConsumer<JPanel, T> builder;
    private @Nullable T shown;

    public ValuePanel(String layout, String columns, BiConsumer<JPanel, T> builder) {
        super(new MigLayout("insets 0, " + layout, columns));
        this.builder = builder;
        setOpaque(false);
        setVisible(false);
    }

    /** A place for one message, which takes no room while there is none. */
    public static ValuePanel<Optional<String>> note(Color colour, int width) {
        return new ValuePanel<>(
                "", "", (panel, text) -> text.ifPresent(it -> panel.add(Theme.note(it, colour, width))));
    }

    public void display(T value) {
        if (!value.equals(shown)) {
            shown = value;
            removeAll();
            builder.accept(this, value);
            setVisible(getComponentCount() > 0);
            revalidate();
            repaint();
        }
    }
}
