package org.gridarcade.launcher.cycles;

import java.net.URI;
import java.util.function.Function;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.swing.flow.Destination;
import org.gridarcade.cycles.tournament.Entrant;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values with the game's own parsers, so that a refusal gives their reason. */
final class Converters {
    private Converters() {}

    private static <T> T read(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(String.valueOf(e.getMessage()));
        }
    }

    static final class ToName implements ITypeConverter<Name> {
        @Override
        public Name convert(String text) {
            return read(text, Name::of);
        }
    }

    static final class ToColour implements ITypeConverter<Colour> {
        @Override
        public Colour convert(String text) {
            return read(text, Colour::of);
        }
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

    static final class ToWebUrl implements ITypeConverter<URI> {
        @Override
        public URI convert(String text) {
            if (!text.matches("https?://[\\p{Alnum}.-]{1,200}(:\\d{1,5})?/?")
                    || URI.create(text).getHost() == null) {
                throw new TypeConversionException("expected an address without a path, such as https://cycles.example");
            }
            return URI.create(text);
        }
    }

    static final class ToEntrant implements ITypeConverter<Entrant> {
        @Override
        public Entrant convert(String text) {
            return read(text, Entrant::new);
        }
    }

    static final class ToDestination implements ITypeConverter<Destination> {
        @Override
        public Destination convert(String text) {
            return read(text, Destination::parse);
        }
    }

    static final class ToRoom implements ITypeConverter<RoomCode> {
        @Override
        public RoomCode convert(String text) {
            return read(text, RoomCode::new);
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
}
