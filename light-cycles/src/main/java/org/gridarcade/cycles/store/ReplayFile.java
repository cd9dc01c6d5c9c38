package org.gridarcade.cycles.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.replay.ReplayException;
import org.gridarcade.cycles.replay.ReplayReader;
import org.gridarcade.cycles.store.LineReader.TextLine;

/** Replays on disk. */
public final class ReplayFile {
    private static final long MAX_BYTES = 64L << 20;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private ReplayFile() {}

    /**
     * Reads a replay, as far as it goes if the file is cut off.
     *
     * @throws IOException with a message for the user, which for a damaged file names the line
     */
    public static Replay read(Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            if (file.size() > MAX_BYTES) {
                throw new IOException("a replay has at most 64 MB");
            }
            ReplayReader reader = new ReplayReader();
            LineReader lines = new LineReader(DecodedText.of(file).reader());
            for (TextLine line = lines.next(); line != null; line = lines.next()) {
                add(line, reader);
            }
            return reader.finish();
        } catch (IOException e) {
            throw new IOException("cannot read " + path + ": " + FileProblem.describe(e), e);
        } catch (ReplayException e) {
            throw new IOException(path + ", " + e.getMessage(), e);
        }
    }

    private static void add(TextLine line, ReplayReader reader) throws IOException {
        // A last line without a line end may have been cut in the middle of a character.
        boolean whole = line.ending() != LineReader.Ending.END_OF_INPUT;
        if (whole && line.isUndecodable()) {
            throw new IOException("line " + line.number() + ": this is not a replay, or " + TextLine.NOT_UTF_8);
        }
        reader.add(line.number(), line.text(), whole);
    }

    /**
     * Makes sure that replays can be saved in a folder.
     *
     * @throws IOException with a message for the user
     */
    public static void prepare(Path folder) throws IOException {
        try {
            Files.delete(Files.createTempFile(
                    Files.isDirectory(folder) ? folder : Files.createDirectories(folder), "test", null));
        } catch (IOException e) {
            throw cannotRecord(folder, e);
        }
    }

    /** A name for a game that has just ended: the date and the time of day. */
    public static String nameForNow() {
        return STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    }

    /**
     * Saves a replay as {@code name.replay}, or with a number added if that exists, and returns its path. A folder
     * that has been removed is made again.
     *
     * @throws IOException with a message for the user
     */
    public static Path save(Replay replay, Path folder, String name) throws IOException {
        if (!Files.isDirectory(folder)) {
            prepare(folder);
        }
        String text = String.join("\n", replay.lines()) + "\n";
        for (int copy = 1; ; copy++) {
            Path path = folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".replay");
            try {
                return Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
            } catch (FileAlreadyExistsException ignored) {
                // Try the next number.
            } catch (IOException e) {
                // A full disk lets the file be created, but not written.
                FileUtils.deleteQuietly(path.toFile());
                throw cannotRecord(folder, e);
            }
        }
    }

    private static IOException cannotRecord(Path folder, IOException cause) {
        return new IOException("cannot record games in " + folder + ": " + FileProblem.describe(cause), cause);
    }
}
