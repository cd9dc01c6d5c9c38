package org.gridarcade.cycles.swing.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;
import org.gridarcade.cycles.lan.QrCode;

/** A QR code of about a given size. Its modules are whole pixels, since scanners dislike a blur. */
public record QrIcon(QrCode code, int size) implements Icon {
    @Override
    public void paintIcon(Component owner, Graphics g, int left, int top) {
        int module = module();
        for (int y = 0; y < code.size(); y++) {
            for (int x = 0; x < code.size(); x++) {
                g.setColor(code.isDark(x, y) ? Color.BLACK : Color.WHITE);
                g.fillRect(left + x * module, top + y * module, module, module);
            }
        }
    }

    private int module() {
        return Math.max(1, UIScale.scale(size) / code.size());
    }

    @Override
    public int getIconWidth() {
        return module() * code.size();
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
