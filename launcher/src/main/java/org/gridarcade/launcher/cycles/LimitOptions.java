package org.gridarcade.launcher.cycles;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.server.Limit;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The server's option for changing its limits. */
final class LimitOptions {
    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            converter = {ToLimit.class, ToLimitValue.class},
            description = "Change a limit, such as bots=200. The console names each limit that is reached.")
    private Map<Limit, Integer> limits = new EnumMap<>(Limit.class);

    Map<Limit, Integer> limits() {
        return Map.copyOf(limits);
    }

    static final class ToLimit implements ITypeConverter<Limit> {
        @Override
        public Limit convert(String name) {
            return Stream.of(Limit.values())
                    .filter(limit -> limit.toString().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("the limits, with their defaults, are "
                            + Stream.of(Limit.values())
                                    .map(limit -> limit + "=" + limit.defaultValue())
                                    .collect(Collectors.joining(", "))));
        }
    }

    static final class ToLimitValue implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String number) {
            if (!number.matches("0*[1-9]\\d{0,8}")) {
                throw new TypeConversionException("a limit is a whole number from 1 to 999999999");
            }
            return Integer.parseInt(number);
        }
    }
}
