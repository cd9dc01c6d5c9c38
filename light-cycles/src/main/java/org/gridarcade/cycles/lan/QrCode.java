package org.gridarcade.cycles.lan;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;

/** A link as a square of dark and light modules, with the light border that scanners need. */
public final class QrCode {
    private static final int BORDER = 4;

    private final ByteMatrix modules;

    public QrCode(String link) {
        try {
            modules = Encoder.encode(link, ErrorCorrectionLevel.L).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("that link is too long for a QR code", e);
        }
    }

    /** Modules along each side. */
    public int size() {
        return modules.getWidth() + 2 * BORDER;
    }

    public boolean isDark(int x, int y) {
        return Math.min(x, y) >= BORDER && Math.max(x, y) < size() - BORDER && modules.get(x - BORDER, y - BORDER) == 1;
    }

    /** Lines for a terminal with light text on a dark ground, each of two rows of modules. */
    public List<String> textLines() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < size(); y += 2) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < size(); x++) {
                line.append("█▀▄ ".charAt((isDark(x, y) ? 2 : 0) + (isDark(x, y + 1) ? 1 : 0)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    public String svg() {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < size(); y++) {
            for (int x = 0; x < size(); x++) {
                path.append(isDark(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + size() + " " + size()
                + "' shape-rendering='crispEdges'><rect width='100%' height='100%' fill='#fff'/><path d='" + path
                + "'/></svg>";
    }
}
