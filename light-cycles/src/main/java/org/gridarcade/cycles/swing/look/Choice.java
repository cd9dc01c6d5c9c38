package org.gridarcade.cycles.swing.look;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JComponent;

/** A drop-down list of values. It reports what the player chooses, but not what it is told to display. */
public final class Choice<T> {
    private final List<T> values;
    private final Function<T, String> caption;
    private final JComboBox<String> box;
    private boolean displaying;

    /** The name is for screen readers. */
    public Choice(String name, List<T> values, Function<T, String> caption, Consumer<T> onChosen) {
        this.values = new ArrayList<>(values);
        this.caption = caption;
        box = new JComboBox<>(values.stream().map(caption).toArray(String[]::new));
        box.getAccessibleContext().setAccessibleName(name);
        box.setMaximumRowCount(values.size() + 1);
        box.addActionListener(event -> {
            if (!displaying) {
                onChosen.accept(selected());
            }
        });
    }

    public JComponent component() {
        return box;
    }

    public T selected() {
        return values.get(box.getSelectedIndex());
    }

    /** Selects a value, adding it if the list lacks it. A list that the player has open is left alone. */
    public void display(T value) {
        if (box.isPopupVisible() || values.indexOf(value) == box.getSelectedIndex()) {
            return;
        }
        displaying = true;
        if (!values.contains(value)) {
            values.add(value);
            box.addItem(caption.apply(value));
        }
        box.setSelectedIndex(values.indexOf(value));
        displaying = false;
    }
}
