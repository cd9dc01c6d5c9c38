package org.gridarcade.cycles.swing.look;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.MenuSelectionManager;

/** A drop-down list of values. It reports what the player chooses, but not what it is told to display. */
public final class Choice<T> {
    private static final int MAX_VISIBLE_ROWS = 12;

    private final Function<T, String> caption;
    private final JComboBox<String> box;
    private List<T> values;
    private boolean displaying;

    /** The name is for screen readers. */
    public Choice(String name, List<T> values, Function<T, String> caption, Consumer<T> onChosen) {
        this.values = List.copyOf(values);
        this.caption = caption;
        box = new JComboBox<>(values.stream().map(caption).toArray(String[]::new));
        box.getAccessibleContext().setAccessibleName(name);
        box.setMaximumRowCount(MAX_VISIBLE_ROWS);
        box.addActionListener(event -> {
            if (!displaying) {
                onChosen.accept(selected());
            }
        });
    }

    /** Whether any drop-down list is open. */
    public static boolean isAnyOpen() {
        return MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
    }

    public JComponent component() {
        return box;
    }

    public T selected() {
        return values.get(box.getSelectedIndex());
    }

    public void display(T value) {
        display(values, value);
    }

    /** Offers these values and selects one, adding it if they lack it. An open list is left alone. */
    public void display(List<T> offered, T value) {
        if (box.isPopupVisible()) {
            return;
        }
        displaying = true;
        List<T> wanted =
                Stream.concat(offered.stream(), Stream.of(value)).distinct().toList();
        if (!wanted.equals(values)) {
            values = wanted;
            box.removeAllItems();
            values.stream().map(caption).forEach(box::addItem);
        }
        box.setSelectedIndex(values.indexOf(value));
        displaying = false;
    }
}
