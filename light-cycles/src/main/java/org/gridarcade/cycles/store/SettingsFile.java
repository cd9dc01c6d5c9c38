package org.gridarcade.cycles.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Keeps {@link Settings} as {@code key=value} lines. Settings are a convenience, so trouble with the file is only
 * reported. One thread at a time may use it.
 */
public final class SettingsFile {
    private static final String VERSION = "1";
    private static final int MAX_BYTES = 16 * 1024;

    private final Path path;
    private final Consumer<String> warnings;
    private boolean leaveAlone;

    public SettingsFile(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
    }

    /** Reads what can be read. */
    public Settings load() {
        if (!Files.exists(path)) {
            return Settings.NONE;
        }
        try (InputStream in = Files.newInputStream(path)) {
            Map<String, String> values = entries(decode(in.readNBytes(MAX_BYTES)));
            String version = values.getOrDefault("version", VERSION);
            if (version.matches("\\d+") && !version.equals(VERSION)) {
                giveUp(path + " is from another version of Grid Arcade");
                return Settings.NONE;
            }
            return settings(values);
        } catch (IOException e) {
            giveUp(path + " cannot be read");
            return Settings.NONE;
        }
    }

    /** Editors on Windows add a byte-order mark, or save as UTF-16 or in their old code page. */
    private static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE)) {
            return new String(bytes, UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\uFEFF", "");
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    private static Map<String, String> entries(String text) {
        Map<String, String> values = new HashMap<>();
        text.replace('\u00A0', ' ')
                .lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> values.put(pair[0].strip().toLowerCase(Locale.ROOT), plain(pair[1])));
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
                Boolean.parseBoolean(values.get("muted")));
    }

    /** Replaces the file in one step, so that two windows closing together cannot leave half of each. */
    public void save(Settings settings) {
        if (leaveAlone) {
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
            giveUp(path + " cannot be written");
        }
    }

    private static List<String> lines(Settings settings) {
        List<String> lines = new ArrayList<>(
                List.of("version=" + VERSION, "server=" + plain(settings.server()), "muted=" + settings.muted()));
        for (int i = 0; i < settings.players().size(); i++) {
            lines.add("name." + (i + 1) + "=" + plain(settings.players().get(i).name()));
            lines.add(
                    "colour." + (i + 1) + "=" + plain(settings.players().get(i).colour()));
        }
        for (int i = 0; i < settings.keys().size(); i++) {
            lines.add("keys." + (i + 1) + "=" + plain(settings.keys().get(i)));
        }
        return lines;
    }

    private static String plain(String value) {
        return value.replaceAll("\\p{Cc}", " ").strip();
    }

    private void giveUp(String why) {
        leaveAlone = true;
        warnings.accept(why + ", so settings will not be remembered");
    }
}
