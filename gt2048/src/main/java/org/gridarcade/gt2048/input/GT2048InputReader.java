package org.gridarcade.gt2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.input.Command.Invalid;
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
    private static final int MAX_LINE_LENGTH = 1000;

    /** Pasted text brings no-break spaces, and files a zero-width one (U+FEFF), which {@link String#strip} keeps. */
    private static final Pattern EDGE_SPACES = Pattern.compile("^[\\h\\uFEFF]+|[\\h\\uFEFF]+$");

    private final NonBlockingReader characters;
    private final KeyReader keys;
    private boolean skippingLongLine;

    /** Reads standard input. */
    public GT2048InputReader() {
        this(System.in, UTF_8);
    }

    /** Reads bytes in {@code charset}, or in UTF-16 if they start with its byte order mark. */
    public GT2048InputReader(InputStream in, Charset charset) {
        this(new DecodingReader(in, charset));
    }

    public GT2048InputReader(Reader in) {
        characters = NonBlocking.nonBlocking("GT 2048 input", in);
        keys = new KeyReader(characters);
    }

    /** Waits for the next command, passing over blank lines. Empty at the end of the input. */
    public Optional<Command> readCommand() {
        return read(GT2048InputReader::parseCommand);
    }

    /**
     * Waits for a username. Only {@code help}, {@code scores} and {@code quit} are still commands. Empty at the end of
     * the input.
     */
    public Optional<Command> readLogin() {
        return read(line -> switch (line.toLowerCase(Locale.ROOT)) {
            case "help", "scores", "quit" -> parseCommand(line);
            default -> parseLogin(line);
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

    /** Waits for the next line about a game that is played elsewhere. Empty at the end of the input. */
    public Optional<Report> readReport() {
        return read(ReportParser::parse, Report.Other::new);
    }

    private Optional<Command> read(Function<String, Command> parser) {
        return read(parser, refusal -> refusal);
    }

    /** Parses the next line that is not blank. A long one is refused at the limit, and the next call skips its rest. */
    private <T> Optional<T> read(Function<String, T> parser, Function<Command, T> refuse) {
        StringBuilder line = new StringBuilder();
        try {
            while (line.length() <= MAX_LINE_LENGTH) {
                int next = characters.read();
                if (next < 0 || next == '\n' || next == '\r') {
                    skippingLongLine = false;
                    String trimmed = EDGE_SPACES.matcher(line).replaceAll("");
                    if (!trimmed.isEmpty() || next < 0) {
                        return trimmed.isEmpty() ? Optional.empty() : Optional.of(parser.apply(trimmed));
                    }
                    line.setLength(0);
                } else if (!skippingLongLine) {
                    line.append((char) next);
                }
            }
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        skippingLongLine = true;
        return Optional.of(
                refuse.apply(new Invalid("That line is too long: the limit is " + MAX_LINE_LENGTH + " characters.")));
    }

    private static UncheckedIOException unreadable(IOException failure) {
        return new UncheckedIOException("cannot read the input: " + failure.getMessage(), failure);
    }

    private static Command parseCommand(String line) {
        String[] words = line.split("\\h+", 2);
        String argument = words.length > 1 ? words[1] : "";
        return switch (words[0].toLowerCase(Locale.ROOT)) {
            case "play" -> argument.isEmpty() ? Simple.PLAY : parseLogin(argument);
            case "race" -> parseName(argument, Command.Race::new, "Type race and the next player's name: ");
            case "size" ->
                argument.matches("[3-8]")
                        ? new Command.Resize(Integer.parseInt(argument))
                        : new Invalid("Type size and a number from 3 to 8, as in: size 5.");
            case "from" ->
                argument.matches("\\d{1,9}")
                        ? new Command.PlayFrom(Integer.parseInt(argument))
                        : new Invalid("Type from and a move's number, as in: from 12.");
            default -> parseWord(line);
        };
    }

    static Command parseWord(String line) {
        return switch (line.toLowerCase(Locale.ROOT)) {
            case "up", "w" -> new Command.Move(Direction.UP);
            case "down", "s" -> new Command.Move(Direction.DOWN);
            case "left", "a" -> new Command.Move(Direction.LEFT);
            case "right", "d" -> new Command.Move(Direction.RIGHT);
            case "continue" -> Simple.CONTINUE;
            case "undo" -> Simple.UNDO;
            case "hint" -> Simple.HINT;
            case "review" -> Simple.REVIEW;
            case "code" -> Simple.CODE;
            case "scores" -> Simple.SCORES;
            case "help", "?" -> Simple.HELP;
            case "quit", "q", "exit" -> Simple.QUIT;
            default -> new Invalid(whyUnknown(line));
        };
    }

    /** The line is not echoed, since it may hold escape codes. */
    private static String whyUnknown(String line) {
        if (line.indexOf(DecodingReader.REPLACEMENT) >= 0) {
            return "That line " + DecodingReader.ENCODING_PROBLEM + ".";
        }
        return line.startsWith("\033") ? "Plain mode has no arrow keys." : "Unknown command.";
    }

    private static Command parseLogin(String name) {
        return parseName(name, Command.PlayAs::new, "That name is refused: ");
    }

    private static Command parseName(String name, Function<Username, Command> command, String refusal) {
        try {
            return command.apply(new Username(name));
        } catch (IllegalArgumentException refused) {
            return new Invalid(refusal + refused.getMessage() + ".");
        }
    }
}
