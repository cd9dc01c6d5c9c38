package org.gridarcade.launcher.gt2048.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.input.DecodingReader;

/**
 * Cuts a text into pieces. Nothing is read beyond the line on which a piece ends, because a program at the other end
 * of a pipe may be waiting for the answer.
 */
final class PieceReader {
    private static final int MAX_LENGTH = 10_000;

    /** JSON is walked by recursion, so its depth is bounded well short of the stack's. */
    private static final int MAX_DEPTH = 100;

    /** Starts many UTF-8 files, and each part of files that were joined. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Pattern OPENING_BRACKET = Pattern.compile("\\s*[\\[{]");
    private static final Pattern JSON_MEMBER = Pattern.compile("[{,]\\s*[\"']?\\w+[\"']?\\s*:");
    private static final Pattern QUOTED_FIELD = Pattern.compile("(?:^ *+|[,;\\t|] ?)\"(?:[^\"]++|\"\")*+(\"?)");
    private static final Pattern AFTER_JSON = Pattern.compile("[\\s,;]*((#|//).*)?");

    /** Also takes objects as JavaScript and Python print them. */
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build());

    private final LineNumberReader reader;
    private int line;
    private int length;
    private boolean ended;

    PieceReader(InputStream in) {
        reader = new LineNumberReader(new DecodingReader(in, UTF_8));
    }

    /** Where the latest piece starts, counting from 1. */
    int line() {
        return line;
    }

    Optional<Piece> next() throws IOException {
        line = reader.getLineNumber() + 1;
        length = 0;
        // A line's end may be two characters that count as one.
        reader.mark(2 * MAX_LENGTH + 2);
        String text = restOfLine();
        if (!OPENING_BRACKET.matcher(text).lookingAt()) {
            return ended && text.isEmpty() ? Optional.empty() : Optional.of(withQuotedLines(text));
        }
        rewind();
        Optional<Piece> json = json();
        if (json.isPresent()) {
            return json;
        }
        rewind();
        return Optional.of(bracketedText());
    }

    /** Runs on while a quoted field is open, since a spreadsheet's cell may hold line breaks. */
    private Piece withQuotedLines(String firstLine) throws IOException {
        StringBuilder text = new StringBuilder(firstLine);
        boolean comment = new Piece.Text(firstLine).withoutComment().isBlank();
        while (!comment && endsInQuotes(text)) {
            if (ended) {
                throw new IOException("line " + line + ": a quote is opened and never closed");
            }
            text.append(' ').append(restOfLine());
        }
        return new Piece.Text(text.toString());
    }

    /** A quote opens only at the start of a field, so that one in a remark, as in 5" screen, does not. */
    private static boolean endsInQuotes(CharSequence text) {
        return QUOTED_FIELD
                .matcher(text)
                .results()
                .anyMatch(field -> field.group(1).isEmpty());
    }

    /** Empty if the brackets are not JSON's, as in {@code [2 0 0 4]} or {@code [2][0][0][4]}. */
    private Optional<Piece> json() throws IOException {
        try {
            Piece piece = new Piece.Json(JSON.readTree(new OneCharacterAtATime()));
            return AFTER_JSON.matcher(restOfLine()).matches() ? Optional.of(piece) : Optional.empty();
        } catch (JsonProcessingException notJson) {
            return Optional.empty();
        }
    }

    /** Runs on while a bracket is open, since NumPy and others wrap a long list. */
    private Piece bracketedText() throws IOException {
        StringBuilder text = new StringBuilder();
        int openBrackets = 0;
        do {
            String part = new Piece.Text(restOfLine()).withoutComment();
            openBrackets += part.chars()
                    .map(c -> c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0)
                    .sum();
            text.append(part).append(' ');
            if (JSON_MEMBER.matcher(text).find()) {
                throw new IOException("line " + line + ": the JSON is broken, cut short or followed by more text");
            }
        } while (openBrackets > 0 && !ended);
        return new Piece.Text(text.toString());
    }

    private String restOfLine() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int next = nextCharacter(); next >= 0 && next != '\n'; next = nextCharacter()) {
            text.append((char) next);
        }
        return text.toString();
    }

    private int nextCharacter() throws IOException {
        int next;
        do {
            if (length++ > MAX_LENGTH) {
                throw new IOException("line " + line + ": a position is at most " + MAX_LENGTH + " characters long");
            }
            next = reader.read();
        } while (next == BYTE_ORDER_MARK);
        ended = next < 0;
        return next;
    }

    private void rewind() throws IOException {
        reader.reset();
        length = 0;
    }

    /** Keeps the JSON parser from filling its buffer with the pieces that follow. */
    private final class OneCharacterAtATime extends Reader {
        @Override
        public int read(char[] buffer, int offset, int wanted) throws IOException {
            int next = nextCharacter();
            if (next < 0) {
                return -1;
            }
            buffer[offset] = (char) next;
            return 1;
        }

        @Override
        public void close() {
            // The input outlives each parser.
        }
    }
}
