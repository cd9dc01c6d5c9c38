package org.gridarcade.cycles.swing.arena;

import java.awt.Color;

/** A colour in CIELAB, where distance is roughly how different two colours look. About 2 is just noticeable. */
record Lab(double lightness, double a, double b) {
    static Lab of(Color colour) {
        return ofLinear(linear(colour.getRed()), linear(colour.getGreen()), linear(colour.getBlue()));
    }

    static Lab ofLinear(double red, double green, double blue) {
        double x = curve((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
        double y = curve(0.2126 * red + 0.7152 * green + 0.0722 * blue);
        double z = curve((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
        return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    /** The share of full light that an sRGB channel stands for. */
    static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static double curve(double value) {
        return value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16.0 / 116;
    }

    double distanceTo(Lab other) {
        return Math.hypot(lightness - other.lightness, Math.hypot(a - other.a, b - other.b));
    }
}
