package org.gridarcade.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.Socket;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.RoomView;

/**
 * The time from the last person's derez to the first frame of the next game, on a server with the default timing. The
 * people ride into the edge at top speed, and are ready as soon as they are out. Matches are short, so that some of the
 * waits follow a champion.
 */
public final class Rematch {
    private static final int GAMES = 4;
    private static final int TOP_SPEED = 10;
    private static final int TIMEOUT_MILLIS = 60_000;

    private final BufferedReader in;
    private final PrintWriter out;
    private final List<Name> people;
    private final RoomView room = new RoomView();

    private Rematch(Socket socket, List<Name> people) throws IOException {
        this.people = people;
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        out = new PrintWriter(socket.getOutputStream(), /* autoFlush= */ true, UTF_8);
    }

    public static void main(String[] args) throws IOException {
        try (ChildProcess server = ChildProcess.server("256m", ChildProcess.scratchFile(), "--no-multicast")) {
            measure(server, List.of(Name.of("Ada")), 3);
            measure(server, List.of(Name.of("Ada"), Name.of("Bo"), Name.of("Cy")), 0);
        }
    }

    private static void measure(ChildProcess server, List<Name> people, int bots) throws IOException {
        try (Socket socket =
                new Socket(server.address().getAddress(), server.address().getPort())) {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            DoubleSummaryStatistics seconds = new Rematch(socket, people).play(bots);
            System.out.printf(
                    "people %d, bots %d: riding again after %.2f s on average, %.2f s at most, in %d games%n",
                    people.size(), bots, seconds.getAverage(), seconds.getMax(), seconds.getCount());
        }
    }

    private DoubleSummaryStatistics play(int bots) throws IOException {
        List.of("HELLO 1", "USE line", "CREATE " + (people.size() + bots) + " private", "SET match 3")
                .forEach(out::println);
        people.forEach(name -> out.println("RIDE " + name + " any"));
        if (bots > 0) {
            out.println("SET bots " + bots + " normal");
        }
        DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
        awaitFirstFrame();
        while (seconds.getCount() < GAMES) {
            rideUntilOut();
            long outAt = System.nanoTime();
            out.println("READY");
            awaitFirstFrame();
            seconds.accept((System.nanoTime() - outAt) / 1e9);
        }
        return seconds;
    }

    private void rideUntilOut() throws IOException {
        for (int speed = 0; speed < TOP_SPEED; speed++) {
            people.forEach(name -> out.println("USER " + name + " GO faster"));
        }
        GameView game = room.game().orElseThrow();
        while (room.phase() == Phase.PLAYING
                && people.stream()
                        .anyMatch(name -> game.isRiding(game.numberOf(name).orElseThrow()))) {
            readLine();
        }
    }

    private void awaitFirstFrame() throws IOException {
        String line;
        do {
            line = readLine();
            if (line.startsWith("MATCH ") && !line.endsWith(" -")) {
                out.println("READY");
            }
        } while (!line.startsWith("FRAME 0 "));
    }

    private String readLine() throws IOException {
        String line = Objects.requireNonNull(in.readLine(), "the server hung up");
        if (line.startsWith("FAILED")) {
            throw new IllegalStateException(line);
        }
        Notice.parse(line).ifPresent(room::apply);
        return line;
    }
}
