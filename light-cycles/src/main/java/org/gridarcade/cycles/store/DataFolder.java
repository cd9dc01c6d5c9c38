package org.gridarcade.cycles.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where this system keeps a user's application data. */
public final class DataFolder {
    private DataFolder() {}

    /** The path of one of our files there. Neither it nor its folder need exist. */
    public static Path file(String name) {
        return locate(System.getProperty("os.name", ""), System.getProperty("user.home", "."), System.getenv())
                .resolve(name);
    }

    static Path locate(String system, String userHome, Map<String, String> environment) {
        Function<String, Optional<Path>> variable =
                name -> Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
        if (system.startsWith("Windows")) {
            return variable.apply("APPDATA")
                    .orElse(Path.of(userHome, "AppData", "Roaming"))
                    .resolve("Grid Arcade");
        }
        Path home = variable.apply("HOME").orElse(Path.of(userHome));
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Grid Arcade");
        }
        return variable.apply("XDG_DATA_HOME")
                .orElse(home.resolve(".local/share"))
                .resolve("grid-arcade");
    }
}
