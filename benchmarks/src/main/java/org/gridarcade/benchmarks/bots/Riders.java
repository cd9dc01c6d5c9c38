package org.gridarcade.benchmarks.bots;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.LongFunction;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.Sight;

/** Makes bots by name: a level such as {@code hard}, or {@code hard@FILE.jar} for that of another build. */
final class Riders {
    private Riders() {}

    static LongFunction<Bot> named(String name) {
        String[] parts = name.split("@", 2);
        if (parts.length == 1) {
            return Level.named(name).orElseThrow(() -> new IllegalArgumentException("a level is " + Level.choices()))
                    ::newBot;
        }
        ClassLoader build = botsOf(Path.of(parts[1]));
        return seed -> {
            try {
                Class<?> levels = build.loadClass(Level.class.getName());
                Object level =
                        levels.getField(parts[0].toUpperCase(Locale.ROOT)).get(null);
                return (Bot) levels.getMethod("newBot", long.class).invoke(level, seed);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(name + " is no level of that build", e);
            }
        };
    }

    /** Loads the bots from a jar, and the rules and interfaces that they use from this build. */
    private static ClassLoader botsOf(Path jar) {
        try {
            return new URLClassLoader(new URL[] {jar.toUri().toURL()}, Riders.class.getClassLoader()) {
                @Override
                protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                    if (!name.startsWith(Bot.class.getPackageName())
                            || name.equals(Bot.class.getName())
                            || name.equals(Sight.class.getName())) {
                        return super.loadClass(name, resolve);
                    }
                    Class<?> loaded = findLoadedClass(name);
                    return loaded == null ? findClass(name) : loaded;
                }
            };
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
