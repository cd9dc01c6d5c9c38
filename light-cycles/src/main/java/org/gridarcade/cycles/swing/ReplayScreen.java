package org.gridarcade.cycles.swing;

import java.awt.BorderLayout;
import java.awt.Font;
import java.util.Map;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.look.Theme;

/** A replay, with a bar to move through it. */
final class ReplayScreen {
    private final ReplayPlayer viewing;
    private final int picturesPerSecond;
    private final ArenaView view;
    private final JButton play;
    private final JSlider bar;
    private final JLabel position = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final JLabel speed = Theme.label("", 13, Font.BOLD, Theme.TEXT);
    private final JPanel screen = new JPanel(new BorderLayout());

    ReplayScreen(ReplayPlayer viewing, LongSupplier clock, int picturesPerSecond, Runnable onClose) {
        this.viewing = viewing;
        this.picturesPerSecond = picturesPerSecond;
        view = new ArenaView(clock, picturesPerSecond);
        play = Theme.primary("Pause", viewing::playOrPause);
        bar = new JSlider(0, viewing.lastFrame(), 0);
        bar.getAccessibleContext().setAccessibleName("Position");
        // The bar is adjusting only while the mouse holds it, which tells the player's moves from ours.
        bar.addChangeListener(event -> followBar());
        speed.setHorizontalAlignment(SwingConstants.CENTER);
        JPanel controls = new JPanel(new MigLayout("insets 8 16 8 16", "[90!, fill][grow, fill][][][44!, fill][][]"));
        controls.add(play);
        controls.add(bar);
        controls.add(position);
        controls.add(Theme.link("Slower", () -> viewing.changeSpeed(-1)));
        controls.add(speed);
        controls.add(Theme.link("Faster", () -> viewing.changeSpeed(1)));
        controls.add(Theme.button("Close", onClose));
        screen.add(view);
        screen.add(controls, BorderLayout.SOUTH);
    }

    JComponent component() {
        return screen;
    }

    boolean shows(ReplayPlayer other) {
        return viewing.equals(other);
    }

    private void followBar() {
        if (bar.getValueIsAdjusting()) {
            viewing.seek(bar.getValue());
        }
    }

    void advance() {
        followBar();
        Scene scene = viewing.scene(picturesPerSecond);
        int frame = (int) scene.time();
        if (!bar.getValueIsAdjusting()) {
            bar.setValue(frame);
        }
        play.setText(viewing.isPlaying() ? "Pause" : "Play");
        position.setText(Hud.clock(frame) + " / " + Hud.clock(viewing.lastFrame()));
        speed.setText(Double.toString(viewing.speed()).replace(".0", "") + "×");
        String note = "Frame " + frame + " of " + viewing.lastFrame() + (viewing.isCutOff() ? ", then cut off" : "");
        view.advance(scene, () -> new Hud.Legend(Map.of(), note, ReplayPlayer.HINTS), viewing.ending());
    }
}
