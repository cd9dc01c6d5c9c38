package org.gridarcade.launcher.cycles;

import org.gridarcade.cycles.rules.Grid;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option given in seconds, such as 3 or 0.5, as a number of frames. */
final class Seconds implements ITypeConverter<Integer> {
    private static final int MAX_SECONDS = 86_400;

    @Override
    public Integer convert(String text) {
        double seconds = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : -1;
        if (seconds < 0 || seconds > MAX_SECONDS) {
            throw new TypeConversionException("expected seconds from 0 to " + MAX_SECONDS + ", such as 3 or 0.5");
        }
        // Zero means "never" for some options, so nothing above it may round down to it.
        return seconds == 0 ? 0 : (int) Math.max(1, Math.round(seconds * Grid.FRAMES_PER_SECOND));
    }
}
