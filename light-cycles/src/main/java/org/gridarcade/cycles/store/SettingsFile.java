package org.gridarcade.cycles.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.LineReader.TextLine;

/**
 * Keeps {@link Settings} as {@code key=value} lines. Settings are a convenience, so trouble with the file is only
 * reported. One thread at a time may use it.
 */
public final class SettingsFile {
    private static final String VERSION = "1";
    private static final int MAX_BYTES = 16 * 1024;

    private final Path path;
    private final Consumer<String> warnings;
    private boolean readOnly;

    public SettingsFile(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
    }

    /** Reads the settings. A file that saving would lose something of is reported, and then never overwritten. */
    public Settings load() {
        if (!Files.exists(path)) {
            return Settings.NONE;
        }
        try (InputStream in = Files.newInputStream(path)) {
            InputStream start = new ByteArrayInputStream(in.readNBytes(MAX_BYTES));
            Map<String, String> values =
                    entries(new LineReader(DecodedText.of(start).reader()));
            String version = values.getOrDefault("version", VERSION);
            if (version.matches("\\d+") && !version.equals(VERSION)) {
                stopSaving(path + " is from another version of Grid Arcade");
                return Settings.NONE;
            }
            return settings(values);
        } catch (IOException e) {
            stopSaving(path + " cannot be read");
            return Settings.NONE;
        }
    }

    private Map<String, String> entries(LineReader lines) throws IOException {
        StringBuilder text = new StringBuilder();
        for (TextLine line = lines.next(); line != null; line = lines.next()) {
            if (line.isUndecodable()) {
                stopSaving(path + " has line " + line.number() + " skipped (" + TextLine.NOT_UTF_8 + ")");
            } else {
                // Format 1 has no escapes, so a backslash stands for itself.
                text.append(line.text().replace("\\", "\\\\")).append('\n');
            }
        }
        Properties properties = new Properties();
        properties.load(new StringReader(text.toString()));
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        properties.forEach((key, value) -> values.put(key.toString(), oneLine(value.toString())));
        return values;
    }

    private static Settings settings(Map<String, String> values) {
        List<Settings.Player> players = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (int place = 1; place <= Settings.MAX_PLAYERS; place++) {
            String name = values.get("name." + place);
            if (name != null) {
                players.add(new Settings.Player(name, values.getOrDefault("colour." + place, "")));
            }
            keys.add(values.getOrDefault("keys." + place, ""));
        }
        return new Settings(
                values.getOrDefault("server", ""),
                players,
                keys.stream().allMatch(String::isEmpty) ? List.of() : keys,
                Boolean.parseBoolean(values.get("muted")),
                opponents(values),
                riding(values));
    }

    private static Settings.Riding riding(Map<String, String> values) {
        Settings.Riding usual = Settings.Riding.DEFAULT;
        String speed = values.getOrDefault("cruise", "");
        return new Settings.Riding(
                RuleSet.named(values.getOrDefault("rules", "")).orElse(usual.rules()),
                speed.matches("[1-9]|10") ? Integer.parseInt(speed) : usual.cruisingSpeed(),
                Stream.of(values.getOrDefault("explained", "").split("\\s+"))
                        .flatMap(name -> RuleSet.named(name).stream())
                        .map(RuleSet::name)
                        .toList());
    }

    private static Optional<Settings.Bots> opponents(Map<String, String> values) {
        String count = values.getOrDefault("bots", "");
        return Level.named(values.getOrDefault("level", ""))
                .filter(level -> count.matches("\\d"))
                .map(level -> new Settings.Bots(Integer.parseInt(count), level));
    }

    /** Replaces the file in one step, so that two windows closing together cannot leave half of each. */
    public void save(Settings settings) {
        if (readOnly) {
            return;
        }
        try {
            Path folder = Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
            Path draft = Files.createTempFile(folder, "settings", ".tmp");
            try {
                Files.write(draft, lines(settings));
                Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            stopSaving(path + " cannot be written");
        }
    }

    /** {@link Properties#store} would add escapes, which format 1 does not have. */
    private static List<String> lines(Settings settings) {
        List<String> lines = new ArrayList<>(
                List.of("version=" + VERSION, "server=" + oneLine(settings.server()), "muted=" + settings.muted()));
        settings.opponents().ifPresent(bots -> lines.addAll(List.of("bots=" + bots.count(), "level=" + bots.level())));
        Settings.Riding riding = settings.riding();
        lines.add("rules=" + riding.rules());
        lines.add("cruise=" + riding.cruisingSpeed());
        lines.add("explained=" + String.join(" ", riding.explained()));
        for (int i = 0; i < settings.players().size(); i++) {
            lines.add(
                    "name." + (i + 1) + "=" + oneLine(settings.players().get(i).name()));
            lines.add("colour." + (i + 1) + "="
                    + oneLine(settings.players().get(i).colour()));
        }
        for (int i = 0; i < settings.keys().size(); i++) {
            lines.add("keys." + (i + 1) + "=" + oneLine(settings.keys().get(i)));
        }
        return lines;
    }

    private static String oneLine(String value) {
        return value.replaceAll("\\p{Cc}", " ").strip();
    }

    private void stopSaving(String why) {
        if (!readOnly) {
            warnings.accept(why + ", so settings will not be remembered");
        }
        readOnly = true;
    }
}
