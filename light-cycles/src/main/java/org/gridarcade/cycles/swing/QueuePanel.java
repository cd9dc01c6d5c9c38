package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.look.Theme;

/** Lets a host kick someone who waits in line. The line moves by itself, so a name is chosen first and kicked after. */
final class QueuePanel {
    private static final String PROMPT = "Choose someone";
    private static final int VISIBLE_NAMES = 12;

    private final JComboBox<String> box = new JComboBox<>(new String[] {PROMPT});
    private final JButton kick;
    private final JPanel panel = Theme.group("gap 6", "");
    private List<Name> names = List.of();

    QueuePanel(Consumer<Name> onKick) {
        kick = Theme.button("Kick", () -> {
            chosen().ifPresent(onKick);
            box.setSelectedIndex(0);
        });
        kick.setEnabled(false);
        box.getAccessibleContext().setAccessibleName("Whom to kick from the line");
        box.setMaximumRowCount(VISIBLE_NAMES);
        box.addActionListener(event -> kick.setEnabled(chosen().isPresent()));
        panel.add(Theme.label("Kick from the line:", 13, Font.PLAIN, Theme.DIM));
        panel.add(box, "w 200!");
        panel.add(kick);
        panel.setVisible(false);
    }

    JComponent component() {
        return panel;
    }

    private Optional<Name> chosen() {
        int index = box.getSelectedIndex();
        return index > 0 ? Optional.of(names.get(index - 1)) : Optional.empty();
    }

    /** The choice stays with its name while that is listed. A list that the player has open is left alone. */
    void display(List<Name> waiting) {
        if (box.isPopupVisible() || waiting.equals(names)) {
            return;
        }
        int index = chosen().map(waiting::indexOf).orElse(-1);
        box.removeAllItems();
        names = waiting;
        box.addItem(PROMPT);
        waiting.forEach(name -> box.addItem(name.toString()));
        box.setSelectedIndex(index + 1);
        panel.setVisible(!waiting.isEmpty());
    }
}
