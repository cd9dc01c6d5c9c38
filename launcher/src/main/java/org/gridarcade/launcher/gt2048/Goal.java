package org.gridarcade.launcher.gt2048;

import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** What {@code analyze} picks its best move for. */
enum Goal {
    POINTS,
    MAKE_2048;

    /** Reads {@code --goal}. */
    static final class Converter implements ITypeConverter<Goal> {
        @Override
        public Goal convert(String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "points" -> POINTS;
                case "2048" -> MAKE_2048;
                default -> throw new TypeConversionException("expected points or 2048");
            };
        }
    }
}
