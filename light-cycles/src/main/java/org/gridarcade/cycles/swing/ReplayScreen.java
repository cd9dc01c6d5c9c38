package org.gridarcade.cycles.swing;

import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** A replay, with the controls that move through it and aim its camera. */
final class ReplayScreen {
    private final ReplayPlayer replayPlayer;
    private final int picturesPerSecond;
    private final ValuePanel<Optional<String>> note = ValuePanel.note(Theme.TEXT, SidePanel.WIDTH);
    private final ArenaView view;
    private final JButton play;
    private final ReplayBar bar;
    private final JLabel position = Theme.label("", 13, Font.PLAIN, Theme.DIM);
    private final JLabel speed = Theme.label("", 13, Font.BOLD, Theme.TEXT);
    private final JButton zoom;
    private final JPanel screen = new JPanel(new BorderLayout());

    ReplayScreen(ReplayPlayer replayPlayer, LongSupplier clock, int picturesPerSecond, Runnable onClose) {
        this.replayPlayer = replayPlayer;
        this.picturesPerSecond = picturesPerSecond;
        view = new ArenaView(clock, picturesPerSecond, note);
        play = Theme.primary("Pause", replayPlayer::playOrPause);
        bar = new ReplayBar(replayPlayer);
        zoom = Theme.link("Zoom in", replayPlayer::switchZoom);
        speed.setHorizontalAlignment(SwingConstants.CENTER);
        view.addMouseWheelListener(event -> replayPlayer.changeZoom(-event.getWheelRotation()));
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                ReplayPanel.riderAt(replayPlayer.scene(picturesPerSecond).game(), view.inPanel(event.getPoint()))
                        .ifPresent(replayPlayer::follow);
            }
        });
        JPanel controls = new JPanel(new MigLayout("insets 4 16 6 16, gapy 0", "[90!, fill][grow, fill][][]"));
        controls.add(play, "spany 2");
        controls.add(bar);
        controls.add(position, "gaptop 12");
        controls.add(Theme.button("Close", onClose), "spany 2, wrap");
        controls.add(links(), "cell 1 1 2 1");
        screen.add(view);
        screen.add(controls, BorderLayout.SOUTH);
    }

    private JPanel links() {
        JPanel links = Theme.group("gapx 2", "[][][]push[][44!, fill][]");
        links.add(Theme.link("Previous derez", replayPlayer::goToPreviousDerez));
        links.add(Theme.link("Next derez", replayPlayer::goToNextDerez));
        links.add(zoom);
        links.add(Theme.link("Slower", () -> replayPlayer.changeSpeed(-1)));
        links.add(speed);
        links.add(Theme.link("Faster", () -> replayPlayer.changeSpeed(1)));
        return links;
    }

    JComponent component() {
        return screen;
    }

    boolean shows(ReplayPlayer other) {
        return replayPlayer.equals(other);
    }

    void advance() {
        bar.seekIfHeld();
        Scene scene = replayPlayer.scene(picturesPerSecond);
        Camera camera = replayPlayer.camera();
        int frame = (int) scene.time();
        bar.display(frame);
        zoom.setText(camera.isCloseUp() ? "Zoom out" : "Zoom in");
        play.setText(replayPlayer.isPlaying() ? "Pause" : "Play");
        position.setText(Hud.clock(frame) + " / " + Hud.clock(replayPlayer.lastFrame()));
        speed.setText(Double.toString(replayPlayer.speed()).replace(".0", "") + "×");
        note.display(Stream.concat(replayPlayer.ending().stream(), replayPlayer.forfeit().stream())
                .reduce((ending, forfeit) -> ending + "\n" + forfeit));
        view.setCamera(camera);
        view.advance(scene, () -> new ReplayPanel(camera, replayPlayer.lastFrame(), replayPlayer.isCutOff()));
    }
}
