package org.gridarcade.launcher.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.nio.charset.Charset;
import java.util.Optional;

/** The encoding of standard input and output, whatever the locale claims. */
public final class Encodings {

    private Encodings() {}

    /** UTF-8, except on a Windows console, which shows bytes in its own code page. */
    public static Charset ofStandardStreams() {
        if (!System.getProperty("os.name", "").startsWith("Windows")) {
            return UTF_8;
        }
        return Optional.ofNullable(System.console()).map(Console::charset).orElse(UTF_8);
    }
}
