package org.gridarcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The numbered list of what there is to play, shown when no command is given. */
final class Menu {
    private record Entry(String label, List<String> arguments) {}

    private static final List<Entry> ENTRIES = List.of(
            new Entry("Play Light Cycles against bots", List.of("cycles", "play")),
            new Entry("Join a game of Light Cycles", List.of("cycles", "client")),
            new Entry("Run a Light Cycles server", List.of("cycles", "server")),
            new Entry("Play GT 2048", List.of("2048")));

    private static final Set<String> QUIT = Set.of("q", "quit", "exit");
    private static final int MAX_ANSWER_BYTES = 80;

    private final InputStream in;
    private final PrintWriter out;

    Menu(InputStream in, PrintWriter out) {
        this.in = in;
        this.out = out;
    }

    /** Asks until the user picks an entry and returns its arguments; empty if they quit or the input ends. */
    Optional<List<String>> choose() throws IOException {
        out.printf("Grid Arcade%n%n");
        for (int i = 0; i < ENTRIES.size(); i++) {
            Entry entry = ENTRIES.get(i);
            out.printf("  %s  %-36s arcade %s%n", i + 1, entry.label(), String.join(" ", entry.arguments()));
        }
        while (true) {
            out.printf("%nType a number from 1 to %s, or q to quit: ", ENTRIES.size());
            out.flush();
            String answer = readAnswer().orElse("q");
            if (QUIT.contains(answer)) {
                out.println();
                return Optional.empty();
            }
            for (int i = 0; i < ENTRIES.size(); i++) {
                if (answer.equals(Integer.toString(i + 1))) {
                    out.println();
                    return Optional.of(ENTRIES.get(i).arguments());
                }
            }
        }
    }

    /** Reads byte by byte, since a Reader would buffer input that is meant for the chosen program. */
    private Optional<String> readAnswer() throws IOException {
        int next = in.read();
        if (next < 0) {
            return Optional.empty();
        }
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() < MAX_ANSWER_BYTES) {
                line.write(next);
            }
        }
        String answer = IOUtils.toString(
                BOMInputStream.builder().setByteArray(line.toByteArray()).get(), UTF_8);
        return Optional.of(answer.strip().toLowerCase(Locale.ROOT));
    }
}
