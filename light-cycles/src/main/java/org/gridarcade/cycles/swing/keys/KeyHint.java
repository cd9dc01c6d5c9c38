package org.gridarcade.cycles.swing.keys;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** Some keys, drawn as key caps, and what they do. */
public record KeyHint(String label, List<Integer> keys) {
    private static final int LINE = 25;
    private static final int CAP = 20;
    private static final Color CAP_COLOUR = new Color(0x1B2D49);

    /** The keys of one of the people at the keyboard. */
    public static List<KeyHint> forPlayer(KeyBindings bindings, int player, int players) {
        List<Integer> places = KeyBindings.placesOf(player, players);
        Function<List<RiderControl>, List<Integer>> keys = controls -> places.stream()
                .flatMap(place -> controls.stream().map(control -> bindings.key(new KeyBindings.Slot(place, control))))
                .toList();
        Stream<KeyHint> steering = Stream.of(new KeyHint(
                "Steer",
                keys.apply(List.of(RiderControl.UP, RiderControl.LEFT, RiderControl.DOWN, RiderControl.RIGHT))));
        Stream<KeyHint> others = Stream.of(RiderControl.FASTER, RiderControl.SLOWER, RiderControl.WALL)
                .map(control -> new KeyHint(control.label(), keys.apply(List.of(control))));
        return Stream.concat(steering, others).toList();
    }

    public static List<KeyHint> forWindow(boolean muted, boolean canPause) {
        KeyHint mute = new KeyHint(muted ? "Unmute" : "Mute", List.of(KeyBindings.MUTE));
        KeyHint leave = new KeyHint("Leave", List.of(KeyBindings.LEAVE));
        KeyHint fullScreen = new KeyHint("Full screen", List.of(KeyBindings.FULL_SCREEN));
        return canPause
                ? List.of(new KeyHint("Pause", List.of(KeyBindings.PAUSE)), mute, leave, fullScreen)
                : List.of(mute, leave, fullScreen);
    }

    /** Paints hints in as many lines as they need, and returns where the last one ends. */
    public static double paint(Pen pen, List<KeyHint> hints, double top, double width) {
        double x = 0;
        double y = top;
        for (KeyHint hint : hints) {
            if (x > 0 && x + hint.width(pen) > width) {
                x = 0;
                y += LINE;
            }
            hint.paint(pen, x, y);
            x += hint.width(pen) + 12;
        }
        return y + LINE;
    }

    /** Hints as a component of a fixed width. */
    public static JComponent component(List<KeyHint> hints, int width) {
        JComponent component = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D g = (Graphics2D) graphics.create();
                Paints.smooth(g);
                UIScale.scaleGraphics(g);
                KeyHint.paint(new Pen(g), hints, 0, width);
                g.dispose();
            }
        };
        Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        Paints.smooth(nowhere);
        component.setPreferredSize(UIScale.scale(new Dimension(width, (int) paint(new Pen(nowhere), hints, 0, width))));
        component.setMinimumSize(component.getPreferredSize());
        nowhere.dispose();
        return component;
    }

    private void paint(Pen pen, double left, double top) {
        double x = left;
        for (int key : keys) {
            double width = capWidth(pen, key);
            String cap = KeyBindings.cap(key);
            pen.box(x, top, width, CAP, 6, CAP_COLOUR);
            pen.style(11.5f, Font.BOLD, Theme.TEXT).left(cap, x + (width - pen.width(cap)) / 2, top + 14);
            x += width + 2;
        }
        pen.style(11.5f, Font.PLAIN, Theme.DIM).left(label, x + 3, top + 14);
    }

    private double width(Pen pen) {
        double caps = keys.stream().mapToDouble(key -> capWidth(pen, key) + 2).sum();
        return caps + 3 + pen.style(11.5f, Font.PLAIN, Theme.DIM).width(label);
    }

    private static double capWidth(Pen pen, int key) {
        return Math.max(CAP, pen.style(11.5f, Font.BOLD, Theme.TEXT).width(KeyBindings.cap(key)) + 8);
    }
}
