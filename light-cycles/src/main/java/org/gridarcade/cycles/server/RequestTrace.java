package org.gridarcade.cycles.server;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Shows the operator each request with its sender and its reply, on one line. Anyone may have written a request, and a
 * class may be reading the console, so control characters are escaped and secrets are hidden.
 */
public final class RequestTrace {
    private static final int MAX_SHOWN_CHARACTERS = 600;
    private static final String HIDDEN = "(hidden)";

    /** What follows these words is hidden even if it is mistyped, since it may be nearly right. */
    private static final Pattern SECRET_ARGUMENT =
            Pattern.compile("(?ius)^([\\s\\x00]*+(?:HOST|HELLO[\\s\\x00]++\\d{1,3})[\\s\\x00]++).+");

    /** A secret or a link's key, wherever it stands. No name is this long. */
    private static final Pattern LONG_HEX = Pattern.compile("\\p{XDigit}{17,}");

    /** A run of NULs, or a character that is invisible, steers a terminal, or would end the quotation. */
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("\\x00+|[\\p{C}\\p{Z}\"\\\\&&[^ ]]");

    private @Nullable Consumer<String> out;

    RequestTrace() {}

    /** Switches the trace on. {@code out} is called on the server's thread, and must not wait. */
    public void sendTo(Consumer<String> out) {
        this.out = out;
    }

    /** Shows a request and its reply. The sender is only worked out if the trace is on. */
    public void answered(Supplier<String> sender, String request, String reply) {
        if (out != null) {
            out.accept(sender.get() + " " + quote(request) + " -> " + quote(reply));
        }
    }

    /** Shows a datagram that gets no reply. */
    public void ignored(Supplier<String> sender, String datagram, String reason) {
        if (out != null) {
            out.accept(sender.get() + " " + quote(datagram) + " -> no reply: " + reason);
        }
    }

    /** Shows a connection that is turned away before any request. */
    public void turnedAway(Supplier<String> sender, String reply) {
        if (out != null) {
            out.accept(sender.get() + " connects -> " + quote(reply));
        }
    }

    private static String quote(String text) {
        String withoutArgument = SECRET_ARGUMENT.matcher(text).replaceFirst("$1" + HIDDEN);
        String withoutSecrets = LONG_HEX.matcher(withoutArgument).replaceAll(HIDDEN);
        String escaped =
                NEEDS_ESCAPE.matcher(withoutSecrets).replaceAll(match -> Matcher.quoteReplacement(escape(match)));
        return escaped.length() > MAX_SHOWN_CHARACTERS
                ? '"' + escaped.substring(0, MAX_SHOWN_CHARACTERS).stripTrailing() + "\"..."
                : '"' + escaped + '"';
    }

    private static String escape(MatchResult match) {
        String text = match.group();
        return switch (text.charAt(0)) {
            case '\0' -> text.length() == 1 ? "\\0" : "\\0{" + text.length() + "}";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case '"', '\\' -> "\\" + text;
            default -> String.format(Locale.ROOT, "\\u%04X", text.codePointAt(0));
        };
    }
}
