package org.gridarcade.cycles.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.store.LineReader.Ending;
import org.gridarcade.cycles.store.LineReader.TextLine;
import org.jspecify.annotations.Nullable;

/** The leader board on disk: a line {@code name:score} for each win, which people may edit and servers may share. */
final class LeaderboardFile {
    private static final long LOCK_WAIT_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long LOCK_RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int MAX_BYTES_AT_ONCE = 32 << 20;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Enough about the file to notice that it has changed. */
    record Stamp(long size, FileTime modified, @Nullable Object identity) {}

    /** The file just before and just after wins were added. */
    record Change(Stamp before, Stamp after) {}

    private final Path path;

    LeaderboardFile(Path path) {
        this.path = path.toAbsolutePath();
    }

    Path path() {
        return path;
    }

    Stamp stamp() throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    }

    LeaderboardReader.Contents read() throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            return new LeaderboardReader()
                    .read(new LineReader(DecodedText.of(file).reader()));
        }
    }

    /** Every win in the file, or a refusal that names the first line that cannot be read. */
    List<Score> readEveryWin() throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            requireSmall(file);
            List<Score> wins = new ArrayList<>();
            List<String> problems = new LeaderboardReader()
                    .forEachWin(new LineReader(DecodedText.of(file).reader()), wins::add);
            if (!problems.isEmpty()) {
                throw new IOException(problems.get(0).replace(" is skipped", ""));
            }
            return wins;
        }
    }

    /**
     * Overwrites each of a name's wins with spaces, and returns how many there were. No other byte moves, so a crash
     * cannot lose another's win; and the file is not replaced, so neither can a server that is waiting to add one.
     */
    int strike(Name name) throws IOException {
        create();
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            lock(file);
            requireSmall(file);
            byte[] bytes = IOUtils.toByteArray(Channels.newInputStream(file), file.size());
            Charset charset = DecodedText.of(new ByteArrayInputStream(bytes)).charset();
            LeaderboardReader reader = new LeaderboardReader();
            int struck = 0;
            for (int start = 0; start < bytes.length; ) {
                int length = endOfLine(bytes, start, charset) - start;
                String line = new String(bytes, start, length, charset);
                if (reader.isWinOf(name, new TextLine(0, line.replace(BYTE_ORDER_MARK, ""), Ending.LINE_END))) {
                    String blank = (line.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + " ".repeat(length);
                    Channels.newOutputStream(file.position(start)).write(blank.getBytes(charset), 0, length);
                    struck++;
                }
                start += length + "\n".getBytes(charset).length;
            }
            if (struck > 0) {
                file.force(true);
            }
            return struck;
        }
    }

    private static int endOfLine(byte[] bytes, int start, Charset charset) {
        byte[] feed = "\n".getBytes(charset);
        byte[] carriageReturn = "\r".getBytes(charset);
        int step = feed.length;
        for (int i = start; i + step <= bytes.length; i += step) {
            if (Arrays.equals(bytes, i, i + step, feed, 0, step)
                    || Arrays.equals(bytes, i, i + step, carriageReturn, 0, step)) {
                return i;
            }
        }
        return bytes.length;
    }

    private static void requireSmall(FileChannel file) throws IOException {
        if (file.size() > MAX_BYTES_AT_ONCE) {
            throw new IOException("it is over 32 MB; use a text editor");
        }
    }

    /** Makes sure that the file is there and can be added to. */
    void create() throws IOException {
        openToAppend().close();
    }

    private FileChannel openToAppend() throws IOException {
        Path folder = path.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
    }

    /**
     * Adds wins, whole or not at all. Nothing that is in the file is rewritten, and the lines go in a single
     * write, so a process that is killed cannot damage it. Other servers are kept out by a lock.
     */
    Change append(List<Score> wins) throws IOException {
        try (FileChannel reading = openToRead();
                FileChannel file = openToAppend()) {
            lock(file);
            Stamp before = stamp();
            long size = file.size();
            ByteBuffer lines = ByteBuffer.wrap(encode(wins, reading));
            try {
                while (lines.hasRemaining()) {
                    file.write(lines);
                }
                if (Files.isRegularFile(path)) {
                    file.force(true);
                }
                // The size is computed, not read, so that a line added meanwhile without the lock counts as a change.
                Stamp after = stamp();
                return new Change(before, new Stamp(size + lines.limit(), after.modified(), after.identity()));
            } catch (IOException e) {
                file.truncate(size);
                throw e;
            }
        }
    }

    private FileChannel openToRead() throws IOException {
        create();
        return FileChannel.open(path);
    }

    /** Locks a byte far past the end until the channel closes, since on Windows a lock would also keep readers out. */
    private static void lock(FileChannel file) throws IOException {
        long start = System.nanoTime();
        while (!tryLock(file)) {
            if (System.nanoTime() - start > LOCK_WAIT_NANOS) {
                throw new IOException("another program keeps it locked");
            }
            LockSupport.parkNanos(LOCK_RETRY_NANOS);
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    /** The wins in the file's own encoding and line ends, after a line end if the file lacks its last. */
    private static byte[] encode(List<Score> wins, FileChannel file) throws IOException {
        DecodedText existing = DecodedText.of(file);
        Charset charset = existing.charset();
        String start = IOUtils.toString(new BoundedReader(existing.reader(), LineReader.MAX_LENGTH));
        String lineEnd = start.contains("\r\n") ? "\r\n" : "\n";
        int bytesPerCharacter = "\n".getBytes(charset).length;
        // A UTF-16 file that was cut in the middle of a character needs a byte to bring the new lines into step.
        int padding = (int) (file.size() % bytesPerCharacter);
        ByteBuffer last = ByteBuffer.allocate(bytesPerCharacter);
        file.read(last, Math.max(0, file.size() - bytesPerCharacter));
        boolean atLineStart = start.isEmpty() || (padding == 0 && new String(last.array(), charset).equals("\n"));
        byte[] text = wins.stream()
                .map(Score::toString)
                .collect(Collectors.joining(lineEnd, atLineStart ? "" : lineEnd, lineEnd))
                .getBytes(charset);
        return ByteBuffer.allocate(padding + text.length).put(padding, text).array();
    }
}
