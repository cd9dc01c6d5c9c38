package org.gridarcade.cycles.swing;

import java.awt.BorderLayout;
import java.awt.Font;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** A replay, with a bar to move through it. */
final class ReplayScreen {
    private final ReplayPlayer replayPlayer;
    private final int picturesPerSecond;
    private final ValuePanel<Optional<String>> ending = ValuePanel.note(Theme.TEXT, SidePanel.WIDTH);
    private final ArenaView view;
    private final JButton play;
    private final JSlider bar;
    private final JLabel position = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final JLabel speed = Theme.label("", 13, Font.BOLD, Theme.TEXT);
    private final JPanel screen = new JPanel(new BorderLayout());

    ReplayScreen(ReplayPlayer replayPlayer, LongSupplier clock, int picturesPerSecond, Runnable onClose) {
        this.replayPlayer = replayPlayer;
        this.picturesPerSecond = picturesPerSecond;
        view = new ArenaView(clock, picturesPerSecond, ending);
        play = Theme.primary("Pause", replayPlayer::playOrPause);
        bar = new JSlider(0, replayPlayer.lastFrame(), 0);
        bar.getAccessibleContext().setAccessibleName("Position");
        // The bar is adjusting only while the mouse holds it, which tells the player's seeks from playback.
        bar.addChangeListener(event -> followBar());
        speed.setHorizontalAlignment(SwingConstants.CENTER);
        JPanel controls = new JPanel(new MigLayout("insets 8 16 8 16", "[90!, fill][grow, fill][][][44!, fill][][]"));
        controls.add(play);
        controls.add(bar);
        controls.add(position);
        controls.add(Theme.link("Slower", () -> replayPlayer.changeSpeed(-1)));
        controls.add(speed);
        controls.add(Theme.link("Faster", () -> replayPlayer.changeSpeed(1)));
        controls.add(Theme.button("Close", onClose));
        screen.add(view);
        screen.add(controls, BorderLayout.SOUTH);
    }

    JComponent component() {
        return screen;
    }

    boolean shows(ReplayPlayer other) {
        return replayPlayer.equals(other);
    }

    private void followBar() {
        if (bar.getValueIsAdjusting()) {
            replayPlayer.seek(bar.getValue());
        }
    }

    void advance() {
        followBar();
        Scene scene = replayPlayer.scene(picturesPerSecond);
        int frame = (int) scene.time();
        if (!bar.getValueIsAdjusting()) {
            bar.setValue(frame);
        }
        play.setText(replayPlayer.isPlaying() ? "Pause" : "Play");
        position.setText(Hud.clock(frame) + " / " + Hud.clock(replayPlayer.lastFrame()));
        speed.setText(Double.toString(replayPlayer.speed()).replace(".0", "") + "×");
        String note = "Frame " + frame + " of " + replayPlayer.lastFrame()
                + (replayPlayer.isCutOff() ? ", then cut off" : "");
        ending.display(replayPlayer.ending());
        view.advance(scene, () -> new Hud.Legend(Map.of(), note, ReplayPlayer.HINTS, MatchTable.NONE, false));
    }
}
