package org.gridarcade.launcher.cycles;

import java.net.URI;
import java.util.function.Function;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.swing.flow.Destination;
import org.gridarcade.cycles.tournament.Entrant;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values with the game's own parsers, so that a refusal gives their reason. */
final class Converters {
    private Converters() {}

    /** Registers a converter for each type that options write in only one way. Other options name their converter. */
    static CommandLine register(CommandLine commands) {
        return commands.registerConverter(Name.class, text -> read(text, Name::of))
                .registerConverter(Colour.class, text -> read(text, Colour::of))
                .registerConverter(Level.class, Converters::level)
                .registerConverter(RoomCode.class, text -> read(text, RoomCode::new))
                .registerConverter(Destination.class, text -> read(text, Destination::parse))
                .registerConverter(Entrant.class, text -> read(text, Entrant::parse))
                .registerConverter(URI.class, Converters::webUrl);
    }

    private static <T> T read(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(String.valueOf(e.getMessage()));
        }
    }

    private static Level level(String text) {
        return Level.named(text).orElseThrow(() -> new TypeConversionException("a level is " + Level.choices()));
    }

    private static URI webUrl(String text) {
        if (!text.matches("https?://[\\p{Alnum}.-]{1,200}(:\\d{1,5})?/?")
                || URI.create(text).getHost() == null) {
            throw new TypeConversionException("expected an address without a path, such as https://cycles.example");
        }
        return URI.create(text);
    }

    static final class ToServer implements ITypeConverter<Endpoint> {
        @Override
        public Endpoint convert(String text) {
            return read(text, Endpoint::server);
        }
    }

    static final class ToGroup implements ITypeConverter<Endpoint> {
        @Override
        public Endpoint convert(String text) {
            return read(text, Endpoint::group);
        }
    }

    static final class ToPort implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
                throw new TypeConversionException("a port is a number from 1 to 65535, or 0 for any");
            }
            return Integer.parseInt(text);
        }
    }

    static final class ToFps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,3}") || Integer.parseInt(text) < 20 || Integer.parseInt(text) > 120) {
                throw new TypeConversionException("pictures a second are a number from 20 to 120");
            }
            return Integer.parseInt(text);
        }
    }

    /** Reads an option given in seconds, such as 3 or 0.5, as a number of frames. */
    static final class SecondsToFrames implements ITypeConverter<Integer> {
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
}
