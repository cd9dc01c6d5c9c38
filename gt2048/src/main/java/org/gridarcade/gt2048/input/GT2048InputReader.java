package org.gridarcade.gt2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;

/**
 * Reads the player's commands: a line at a time, in any letter case, for plain mode, or a key at a time for the full
 * screen. It knows nothing of the game, so it can be used alone. One thread may call it.
 *
 * <pre>{@code
 * new GT2048InputReader(new StringReader("left")).readCommand()   // Optional[Move[direction=LEFT]]
 * }</pre>
 */
public final class GT2048InputReader {
    private static final Pattern PLAY_AS = Pattern.compile("play\\h+(.+)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern WITH_ARGUMENT =
            Pattern.compile("(race|size|from)(?:\\h+(.+))?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final LineReader lines;
    private final KeyReader keys;
    private String argument = "";

    /** Reads standard input. */
    public GT2048InputReader() {
        this(System.in, UTF_8);
    }

    /** Reads bytes in {@code charset}, or in UTF-16 if they start with its byte order mark. */
    public GT2048InputReader(InputStream in, Charset charset) {
        this(new DecodingReader(in, charset));
    }

    public GT2048InputReader(Reader in) {
        NonBlockingReader characters = NonBlocking.nonBlocking("GT 2048 input", in);
        lines = new LineReader(characters);
        keys = new KeyReader(characters);
    }

    /** Waits for the next command, passing over blank lines. Empty at the end of the input. */
    public Optional<Command> readCommand() {
        return read(this::parseCommand);
    }

    /** What followed {@code race}, {@code size} or {@code from} in the last command read; otherwise empty. */
    public String argument() {
        return argument;
    }

    /**
     * Waits for a username. Only {@code help}, {@code scores} and {@code quit} are still commands. Empty at the end of
     * the input.
     */
    public Optional<Command> readLogin() {
        return read(line -> switch (line.toLowerCase(Locale.ROOT)) {
            case "help", "scores", "quit" -> parseCommand(line);
            default -> parseName(line);
        });
    }

    /**
     * Waits for the next key of a terminal in raw mode; {@link Key#command} tells what it asks for. Empty at the end of
     * the input, and for Ctrl-C and Ctrl-D.
     */
    public Optional<Key> readKey() {
        try {
            return keys.read();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private Optional<Command> read(Function<String, Command> parser) {
        argument = "";
        try {
            return lines.read().map(parser);
        } catch (LineReader.LineTooLongException tooLong) {
            return Optional.of(new Command.Invalid(
                    "That line is too long: the limit is " + LineReader.MAX_LENGTH + " characters."));
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private static UncheckedIOException unreadable(IOException failure) {
        return new UncheckedIOException("cannot read the input: " + failure.getMessage(), failure);
    }

    private Command parseCommand(String line) {
        Matcher playAs = PLAY_AS.matcher(line);
        if (playAs.matches()) {
            return parseName(playAs.group(1));
        }
        Matcher withArgument = WITH_ARGUMENT.matcher(line);
        String word = line;
        if (withArgument.matches()) {
            word = withArgument.group(1);
            argument = Objects.requireNonNullElse(withArgument.group(2), "");
        }
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "up", "w" -> new Command.Move(Direction.UP);
            case "down", "s" -> new Command.Move(Direction.DOWN);
            case "left", "a" -> new Command.Move(Direction.LEFT);
            case "right", "d" -> new Command.Move(Direction.RIGHT);
            case "play" -> Simple.PLAY;
            case "race" -> Simple.RACE;
            case "size" -> Simple.CHANGE_SIZE;
            case "from" -> Simple.PLAY_ON;
            case "continue" -> Simple.CONTINUE;
            case "undo" -> Simple.UNDO;
            case "hint" -> Simple.HINT;
            case "review" -> Simple.REVIEW;
            case "scores" -> Simple.SCORES;
            case "help", "?" -> Simple.HELP;
            case "quit", "q", "exit" -> Simple.QUIT;
            default -> new Command.Invalid(whyUnknown(line));
        };
    }

    /** The line is not echoed, since it may hold escape codes. */
    private static String whyUnknown(String line) {
        if (line.indexOf(DecodingReader.REPLACEMENT) >= 0) {
            return "That line " + DecodingReader.ENCODING_PROBLEM + ".";
        }
        return line.startsWith("\033") ? "Plain mode has no arrow keys." : "Unknown command.";
    }

    private static Command parseName(String name) {
        try {
            return new Command.PlayAs(new Username(name));
        } catch (IllegalArgumentException refused) {
            return new Command.Invalid("That name is refused: " + refused.getMessage() + ".");
        }
    }
}
