package org.gridarcade.cycles.swing.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.Optional;
import javax.swing.Icon;

/** A dot of a rider's colour, or an empty ring where there is none. */
public record Swatch(Optional<Color> colour, int size) implements Icon {
    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        Paints.smooth(g);
        Ellipse2D dot = new Ellipse2D.Double(x + 1, y + 1, getIconWidth() - 2, getIconHeight() - 2);
        g.setColor(colour.orElse(Theme.DIM));
        if (colour.isPresent()) {
            g.fill(dot);
        } else {
            g.draw(dot);
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(size);
    }
}
