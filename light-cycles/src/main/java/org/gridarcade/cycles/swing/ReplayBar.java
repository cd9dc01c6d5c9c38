package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JSlider;
import org.gridarcade.cycles.replay.TimedDerez;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.flow.ReplayPlayer;
import org.gridarcade.cycles.swing.look.Paints;
import org.jspecify.annotations.Nullable;

/** The bar that moves through a replay. Above it, a mark in the rider's colour leads to each derez. */
final class ReplayBar extends JSlider {
    private final int markSize = UIScale.scale(12);
    private final Track track = new Track();
    private final ReplayPlayer replayPlayer;
    private final List<Color> colours;

    /** Tells where a frame lies on the bar, which a slider keeps to itself. */
    private static final class Track extends FlatSliderUI {
        int xOf(int frame) {
            return xPositionForValue(frame);
        }
    }

    ReplayBar(ReplayPlayer replayPlayer) {
        super(0, replayPlayer.lastFrame(), 0);
        this.replayPlayer = replayPlayer;
        colours = RiderColours.of(replayPlayer.riders(), replayPlayer.teams());
        setUI(track);
        setBorder(BorderFactory.createEmptyBorder(markSize, 0, 0, 0));
        getAccessibleContext().setAccessibleName("Position");
        // Swing asks for tool tips only from a component that has one.
        setToolTipText("");
        addChangeListener(event -> seekIfHeld());
    }

    /** The bar is adjusting only while the mouse holds it, which tells the player's seeks from playback. */
    void seekIfHeld() {
        if (getValueIsAdjusting()) {
            replayPlayer.seek(getValue());
        }
    }

    void display(int frame) {
        if (!getValueIsAdjusting()) {
            setValue(frame);
        }
    }

    private Optional<TimedDerez> markAt(Point point) {
        return replayPlayer.derezzes().stream()
                .filter(derez -> point.y <= markSize && distance(derez, point) <= markSize / 2)
                .min(Comparator.comparingInt(derez -> distance(derez, point)));
    }

    private int distance(TimedDerez derez, Point point) {
        return Math.abs(track.xOf(derez.frame()) - point.x);
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        markAt(event.getPoint())
                .filter(derez -> event.getID() == MouseEvent.MOUSE_PRESSED)
                .ifPresentOrElse(replayPlayer::goTo, () -> super.processMouseEvent(event));
    }

    /** The text does not begin with the name, which Swing could take for HTML. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return markAt(event.getPoint())
                .map(derez -> "Frame " + derez.frame() + ": "
                        + replayPlayer.riders().get(derez.rider()).name())
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        Paints.smooth(g);
        // Of the marks of one frame, the one on top is the one that a click finds.
        List<TimedDerez> derezzes = replayPlayer.derezzes();
        for (int i = derezzes.size() - 1; i >= 0; i--) {
            int x = track.xOf(derezzes.get(i).frame());
            g.setColor(colours.get(derezzes.get(i).rider()));
            g.fill(new Polygon(new int[] {x - markSize / 2, x + markSize / 2, x}, new int[] {1, 1, markSize}, 3));
        }
        g.dispose();
    }
}
