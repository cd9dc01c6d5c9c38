package org.gridarcade.cycles.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.LineReader.TextLine;

/**
 * Keeps the games behind the personal records, one to a line. It is only ever added to, so that neither a second window
 * nor a line that cannot be read loses anything. One thread at a time may use it.
 */
public final class RecordsFile {
    private static final String HEADER = "version=1";
    private static final int MAX_MEGABYTES = 8;
    private static final Pattern VERSION = Pattern.compile("(?i)version\\s*=\\s*(\\d+)");
    private static final Pattern GAME = Pattern.compile("(?i)(\\w+)\\s+(\\w+)\\s+(won|lost)\\s+(\\d{1,7})");

    /** What the file holds, and how to add to it. */
    private record ParsedFile(List<SoloGame> games, List<TextLine> skipped, Charset charset, String beforeNextLine) {}

    private final Path path;
    private final Consumer<String> warnings;
    private final List<SoloGame> unsaved = new ArrayList<>();

    public RecordsFile(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
    }

    /** The games, oldest first. Trouble with the file is only reported. */
    public List<SoloGame> load() {
        try {
            ParsedFile parsed = read();
            if (!parsed.skipped().isEmpty()) {
                warnings.accept(describe(parsed.skipped()));
            }
            return parsed.games();
        } catch (IOException e) {
            warnings.accept(
                    path + " cannot be read (" + FileProblem.describe(e) + "), so earlier records are not shown");
            return List.of();
        }
    }

    private String describe(List<TextLine> skipped) {
        TextLine first = skipped.get(0);
        String others = skipped.size() > 1 ? " and " + (skipped.size() - 1) + " more" : "";
        String why = first.isUndecodable() ? TextLine.NOT_UTF_8 : "a game is written like 'classic easy won 1234'";
        return path + " has line " + first.number() + others + " skipped (" + why + ")";
    }

    /** Adds a game. One that cannot be written is reported, and tried again with the next. */
    public void add(SoloGame game) {
        unsaved.add(game);
        try {
            Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
            ParsedFile parsed = read();
            StringBuilder text = new StringBuilder(parsed.beforeNextLine());
            unsaved.forEach(it -> text.append(line(it)).append('\n'));
            Files.writeString(path, text, parsed.charset(), CREATE, APPEND);
            unsaved.clear();
        } catch (IOException e) {
            if (unsaved.size() == 1) {
                warnings.accept(
                        path + " cannot be written (" + FileProblem.describe(e) + "), so records are not saved");
            }
        }
    }

    private ParsedFile read() throws IOException {
        if (!Files.exists(path)) {
            return new ParsedFile(List.of(), List.of(), StandardCharsets.UTF_8, HEADER + "\n");
        }
        try (FileChannel file = FileChannel.open(path)) {
            if (file.size() > MAX_MEGABYTES << 20) {
                throw new IOException("it is larger than " + MAX_MEGABYTES + " MB");
            }
            return read(DecodedText.of(file));
        }
    }

    private static ParsedFile read(DecodedText text) throws IOException {
        List<SoloGame> games = new ArrayList<>();
        List<TextLine> skipped = new ArrayList<>();
        String beforeNextLine = HEADER + "\n";
        LineReader lines = new LineReader(text.reader());
        for (TextLine line = lines.next(); line != null; line = lines.next()) {
            beforeNextLine = line.ending() == LineReader.Ending.LINE_END ? "" : "\n";
            Matcher version = VERSION.matcher(line.text());
            Optional<SoloGame> game = game(line.text());
            if (game.isPresent()) {
                games.add(game.get());
            } else if (version.matches()) {
                if (!version.group(1).equals("1")) {
                    throw new IOException("it is from another version of Grid Arcade");
                }
            } else if (!line.text().isEmpty()) {
                skipped.add(line);
            }
        }
        return new ParsedFile(games, skipped, text.charset(), beforeNextLine);
    }

    private static Optional<SoloGame> game(String line) {
        Matcher words = GAME.matcher(line);
        if (!words.matches()) {
            return Optional.empty();
        }
        boolean won = words.group(3).equalsIgnoreCase("won");
        int wall = Integer.parseInt(words.group(4));
        return RuleSet.named(words.group(1))
                .flatMap(rules -> Level.named(words.group(2)).map(level -> new SoloGame(rules, level, won, wall)));
    }

    private static String line(SoloGame game) {
        return game.rules() + " " + game.level() + (game.won() ? " won " : " lost ") + game.wall();
    }
}
