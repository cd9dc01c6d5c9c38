package org.gridarcade.cycles.lan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** This computer's own name, found without asking a name server, which can take seconds. */
public final class ComputerName {
    private ComputerName() {}

    /** In lower case; {@code localhost} if the system does not tell. */
    public static String find() {
        return Optional.ofNullable(System.getenv("COMPUTERNAME"))
                .or(ComputerName::fromSystem)
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .filter(name -> name.matches("[a-z0-9][a-z0-9._-]*"))
                .orElse("localhost");
    }

    private static Optional<String> fromSystem() {
        Path linux = Path.of("/proc/sys/kernel/hostname");
        try (BufferedReader reader = Files.isReadable(linux)
                ? Files.newBufferedReader(linux)
                : new ProcessBuilder("hostname").start().inputReader(UTF_8)) {
            return Optional.ofNullable(reader.readLine());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
