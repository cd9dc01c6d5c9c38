import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A Light Cycles bot that turns towards open space. On a server: {@code java Bot.java HOST [PORT]}. With no arguments
 * it rides in a tournament.
 */
public final class Bot {
    private static final int[] DX = {0, 1, 0, -1};
    private static final int[] DY = {-1, 0, 1, 0};
    private static final int SPEED = 4;

    /** The heading counts clockwise from north. */
    private record Cycle(int x, int y, int heading, int speed, boolean wallOn) {
        static Cycle of(String[] fields, int first) {
            return new Cycle(
                    Integer.parseInt(fields[first]),
                    Integer.parseInt(fields[first + 1]),
                    "NESW".indexOf(fields[first + 2]),
                    Integer.parseInt(fields[first + 3]),
                    fields[first + 4].equals("on"));
        }
    }

    private final List<String> names = new ArrayList<>();
    private final List<Cycle> cycles = new ArrayList<>();
    private final PrintWriter out;
    private boolean[][] walls = new boolean[1000][1000];
    private String name = "java" + new Random().nextInt(1000);

    private Bot(OutputStream out) {
        this.out = new PrintWriter(out, true, UTF_8);
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            new Bot(System.out).play(System.in, false);
            return;
        }
        try (Socket socket = new Socket(args[0], args.length > 1 ? Integer.parseInt(args[1]) : 24060)) {
            socket.setTcpNoDelay(true);
            new Bot(socket.getOutputStream()).play(socket.getInputStream(), true);
        } catch (IOException | IllegalArgumentException e) {
            System.err.println("Cannot play on " + args[0] + ": " + e.getMessage());
            System.exit(1);
        }
    }

    /** The bot's mind. */
    private void decide(Cycle me) {
        int ahead = room(me, me.heading());
        int right = room(me, (me.heading() + 1) % 4);
        int left = room(me, (me.heading() + 3) % 4);
        if (ahead < 6 * me.speed() && ahead < Math.max(right, left)) {
            out.println("USER " + name + " TURN " + (right > left ? "clockwise" : "anticlockwise"));
        } else if (me.speed() < SPEED) {
            out.println("USER " + name + " GO faster");
        }
    }

    /** How many pixels are free in a straight line. */
    private int room(Cycle from, int heading) {
        for (int free = 0; ; free++) {
            int x = from.x() + DX[heading] * (free + 1);
            int y = from.y() + DY[heading] * (free + 1);
            if (x < 0 || x > 999 || y < 0 || y > 999 || walls[x][y]) {
                return free;
            }
        }
    }

    private void play(InputStream input, boolean onServer) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(input, UTF_8));
        out.println("HELLO 1");
        String[] welcome = in.readLine().split(" ");
        // A tournament has seated us already, and says under what name.
        name = welcome.length > 2 ? welcome[2] : name;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            List<String> words = List.of(line.split(" "));
            switch (words.get(0)) {
                case "LOBBY" -> join(line);
                case "START" -> start(words.subList(3, words.size()));
                case "FRAME" -> frame(Integer.parseInt(words.get(1)), words.subList(2, words.size()));
                case "MOVE" -> out.println("DONE");
                case "OVER", "FAILED" -> System.out.print(onServer ? line + "\n" : "");
                default -> {}
            }
        }
    }

    private void join(String lobby) {
        if (!lobby.contains(" " + name + ",")) {
            out.printf("ADD USER %s CYCLE COLOUR #%06x%n", name, new Random().nextInt(1 << 24) | 0x404040);
        }
    }

    private void start(List<String> riders) {
        walls = new boolean[1000][1000];
        names.clear();
        cycles.clear();
        for (String rider : riders) {
            names.add(rider.split(",")[0]);
            cycles.add(Cycle.of(rider.split(","), 2));
        }
    }

    private void frame(int number, List<String> records) {
        for (String record : records) {
            int rider = Integer.parseInt(record.split(",")[0]);
            Cycle now = Cycle.of(record.split(","), 1);
            Cycle old = cycles.set(rider, now);
            int pixels = now.wallOn() ? Math.abs(now.x() - old.x()) + Math.abs(now.y() - old.y()) : 0;
            for (int i = 0; i < pixels; i++) {
                walls[old.x() + DX[now.heading()] * i][old.y() + DY[now.heading()] * i] = true;
            }
            // Frames come in pairs, so decide on the second.
            if (names.get(rider).equals(name) && number % 2 == 1) {
                decide(now);
            }
        }
    }
}
