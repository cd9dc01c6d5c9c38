package org.gridarcade.launcher.cycles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The real jar's server on loopback, where cycles stay parked until they are steered, and the page's fellow riders. */
final class BrowserServer implements AutoCloseable {
    private final Path folder;
    private final List<Process> processes = new ArrayList<>();
    final Desktops.Program console;
    final String link;
    final int port;

    BrowserServer(Path folder, int intermissionSeconds) throws IOException {
        this.folder = folder;
        console = arcade("cycles server --no-multicast --port 0 --web-port 0 --players 5 --seed 1 --countdown 0.3"
                + " --launch-after 0 --time-limit 0 --leaderboard leaderboard.txt --intermission "
                + intermissionSeconds);
        console.awaitLine("waiting for .*");
        link = console.awaitLine("Join in a browser: .*").replaceAll(".* ", "");
        port = Integer.parseInt(console.awaitLine(".* on port .*").replaceAll(".* on port (\\d+).*", "$1"));
    }

    Desktops.Program arcade(String arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", System.getProperty("arcade.jar")));
        command.addAll(List.of(arguments.split(" ")));
        Path out = folder.resolve(processes.size() + ".out");
        Path err = folder.resolve(processes.size() + ".err");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        processes.add(process);
        return new Desktops.Program(process, out, err);
    }

    String askByUdp(String request) throws IOException {
        try (DatagramSocket socket = new DatagramSocket(new InetSocketAddress("127.0.0.1", 0))) {
            socket.setSoTimeout((int) Desktops.PATIENCE.toMillis());
            byte[] bytes = request.getBytes(UTF_8);
            socket.send(new DatagramPacket(bytes, bytes.length, new InetSocketAddress("127.0.0.1", port)));
            DatagramPacket reply = new DatagramPacket(new byte[1024], 1024);
            socket.receive(reply);
            return new String(reply.getData(), 0, reply.getLength(), UTF_8);
        }
    }

    /** A client of the feed over TCP, which shows what the server made of the page's requests. */
    final class Witness implements AutoCloseable {
        private final Socket socket = new Socket("127.0.0.1", port);
        private final BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));

        Witness() throws IOException {
            socket.setSoTimeout((int) Desktops.PATIENCE.toMillis());
            ask("HELLO 1");
        }

        /** Returns what follows {@code OKAY}. */
        String ask(String request) throws IOException {
            socket.getOutputStream().write((request + "\n").getBytes(UTF_8));
            return okay();
        }

        /** Enters the room of a link, as a client that uses the line. */
        void enter(String roomLink) throws IOException {
            ask("USE line");
            ask("ENTER " + roomLink.replaceAll(".*=", ""));
        }

        /** Sends a request several times in one write, so that no pause of the test's comes between them. */
        void askAtOnce(String request, int times) throws IOException {
            socket.getOutputStream().write((request + "\n").repeat(times).getBytes(UTF_8));
            for (int i = 0; i < times; i++) {
                okay();
            }
        }

        private String okay() throws IOException {
            String reply = hears("(OKAY|FAILED).*");
            assertThat(reply).startsWith("OKAY");
            return reply.substring("OKAY".length()).strip();
        }

        /** Reads on to the next line like this. */
        String hears(String pattern) throws IOException {
            long deadline = System.nanoTime() + Desktops.PATIENCE.toNanos();
            String line = lines.readLine();
            while (line != null && !line.matches(pattern) && System.nanoTime() < deadline) {
                line = lines.readLine();
            }
            assertThat(line).matches(pattern);
            return line;
        }

        /** Reads on until a rider's {@code heading,speed,wall} is like this, and returns all the cycle's fields. */
        List<String> sees(int rider, String pattern) throws IOException {
            String frame = hears("FRAME .* " + rider + ",\\d+,\\d+," + pattern + "( .*)?");
            return List.of(frame.replaceAll(".* " + rider + ",(\\S+).*", "$1").split(","));
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    @Override
    public void close() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }
}
