package org.gridarcade.launcher.gt2048;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code --think}, in milliseconds. */
final class ThinkTime implements ITypeConverter<Double> {
    private static final int MAX_MILLIS = 60_000;

    @Override
    public Double convert(String text) {
        double millis = text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d+)?") ? Double.parseDouble(text) : -1;
        if (millis < 0 || millis > MAX_MILLIS) {
            throw new TypeConversionException("expected milliseconds from 0 to " + MAX_MILLIS + ", such as 10 or 0.5");
        }
        return millis;
    }
}
