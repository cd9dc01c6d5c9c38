package org.gridarcade.gt2048.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;

/** Reads the player's commands, one a line, in any letter case. */
public final class GT2048InputReader {
    private static final Pattern EDGE_SPACES = Pattern.compile("^\\h+|\\h+$");
    private static final Pattern PLAY_AS = Pattern.compile("play\\h+(.+)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final LineInput lines;

    GT2048InputReader(InputStream in, Charset charset) {
        lines = new LineInput(in, charset);
    }

    /** Waits for the next command, passing over blank lines. Empty at the end of the input. */
    Optional<Command> readCommand() {
        return read(GT2048InputReader::parseCommand);
    }

    /** Waits for a username. Only {@code help} and {@code quit} are still commands. Empty at the end of the input. */
    Optional<Command> readLogin() {
        return read(line -> switch (line.toLowerCase(Locale.ROOT)) {
            case "help", "quit" -> parseCommand(line);
            default -> parseName(line);
        });
    }

    private Optional<Command> read(Function<String, Command> parser) {
        try {
            Optional<String> line;
            do {
                line = lines.read().map(GT2048InputReader::trim);
            } while (line.filter(String::isEmpty).isPresent());
            return line.map(parser);
        } catch (LineInput.LineTooLongException tooLong) {
            return Optional.of(
                    new Command.Invalid("That line is too long: the limit is " + LineInput.MAX_LINE_BYTES + " bytes."));
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read the input: " + failure.getMessage(), failure);
        }
    }

    private static Command parseCommand(String line) {
        Matcher playAs = PLAY_AS.matcher(line);
        if (playAs.matches()) {
            return parseName(playAs.group(1));
        }
        return switch (line.toLowerCase(Locale.ROOT)) {
            case "up", "w" -> new Command.Move(Direction.UP);
            case "down", "s" -> new Command.Move(Direction.DOWN);
            case "left", "a" -> new Command.Move(Direction.LEFT);
            case "right", "d" -> new Command.Move(Direction.RIGHT);
            case "play" -> Command.Word.PLAY;
            case "continue" -> Command.Word.CONTINUE;
            case "undo" -> Command.Word.UNDO;
            case "hint" -> Command.Word.HINT;
            case "review" -> Command.Word.REVIEW;
            case "scores" -> Command.Word.SCORES;
            case "help", "?" -> Command.Word.HELP;
            case "quit", "q", "exit" -> Command.Word.QUIT;
            // The line is not echoed, since it may hold escape codes.
            default ->
                new Command.Invalid(line.startsWith("\033") ? "Plain mode has no arrow keys." : "Unknown command.");
        };
    }

    private static Command parseName(String name) {
        try {
            return new Command.PlayAs(new Username(name));
        } catch (IllegalArgumentException refused) {
            return new Command.Invalid("That name is refused: " + refused.getMessage() + ".");
        }
    }

    /** Unlike {@link String#strip}, this also removes the no-break spaces that come with pasted text. */
    private static String trim(String line) {
        return EDGE_SPACES.matcher(line).replaceAll("");
    }
}
