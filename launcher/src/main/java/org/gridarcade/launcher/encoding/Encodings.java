package org.gridarcade.launcher.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Keeps accents whole on their way in and out, whatever the locale claims. */
public final class Encodings {
    private static final char UNDECODABLE = 0xFFFD;

    private Encodings() {}

    /** UTF-8, except on a Windows console, which shows bytes in its own code page. */
    public static Charset ofStandardStreams() {
        if (!System.getProperty("os.name", "").startsWith("Windows")) {
            return UTF_8;
        }
        return Optional.ofNullable(System.console()).map(Console::charset).orElse(UTF_8);
    }

    /** In the C locale Java decodes arguments as ASCII and loses the rest. Linux still has the original bytes. */
    public static String[] repairArguments(String[] args) {
        if (Arrays.stream(args).allMatch(arg -> arg.indexOf(UNDECODABLE) < 0)) {
            return args;
        }
        try {
            return repairArguments(args, Files.readAllBytes(Path.of("/proc/self/cmdline")));
        } catch (IOException notLinux) {
            return args;
        }
    }

    /** Decodes the last words of {@code commandLine}, each ended by a zero byte, if they are indeed {@code args}. */
    public static String[] repairArguments(String[] args, byte[] commandLine) {
        String[] words = new String(commandLine, ISO_8859_1).split("\0", -1);
        int first = words.length - 1 - args.length;
        if (first < 0) {
            return args;
        }
        String[] repaired = new String[args.length];
        for (int i = 0; i < args.length; i++) {
            byte[] bytes = words[first + i].getBytes(ISO_8859_1);
            if (!new String(bytes, US_ASCII).equals(args[i])) {
                return args;
            }
            repaired[i] = new String(bytes, UTF_8);
        }
        return repaired;
    }
}
