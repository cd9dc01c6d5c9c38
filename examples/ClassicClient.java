import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.net.SocketTimeoutException;
import java.util.HashMap;
import java.util.Map;

/**
 * Rides one game of Light Cycles with the classic protocol alone: requests by UDP, and positions by multicast.
 * Run it as {@code java ClassicClient.java [HOST [NAME [COLOUR [PORT]]]]}.
 */
public final class ClassicClient {
    private static final InetSocketAddress GROUP = new InetSocketAddress("239.255.24.6", 24061);
    private static final int SIZE = 1000;
    private static final int LOOK_AHEAD = 30;

    private record Point(int x, int y) {}

    private final InetSocketAddress server;
    private final String name;
    private final boolean[][] walls = new boolean[SIZE][SIZE];
    private final Map<String, Point> positions = new HashMap<>();

    /** Our heading, as a step. The broadcast has none, so it is 0, 0 until we move. */
    private int dx;

    private int dy;
    private boolean turning;

    private ClassicClient(InetSocketAddress server, String name) {
        this.server = server;
        this.name = name;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        String host = args.length > 0 ? args[0] : "localhost";
        int port = args.length > 3 ? Integer.parseInt(args[3]) : 24060;
        try {
            new ClassicClient(new InetSocketAddress(host, port), args.length > 1 ? args[1] : "Ada")
                    .play(args.length > 2 ? args[2] : "red");
        } catch (IOException | IllegalArgumentException e) {
            System.err.println("Cannot play on " + host + ":" + port + ": " + e.getMessage());
            System.exit(1);
        }
    }

    private void play(String colour) throws IOException, InterruptedException {
        try (MulticastSocket broadcast = joinGroup()) {
            String reply = ask("ADD USER " + name + " CYCLE COLOUR " + colour);
            if (!reply.equals("OKAY")) {
                throw new IOException(reply);
            }
            System.out.println("Seated as " + name + ". Waiting for the game.");
            while (ask("GAME STATE").equals("WAITING")) {
                Thread.sleep(100);
            }
            for (int speed = 0; speed < 3; speed++) {
                ask("USER " + name + " GO faster");
            }
            while ((reply = ask("GAME STATE")).equals("PLAYING")) {
                for (String record :
                        receive(broadcast, "the broadcast is not arriving").split(" ")) {
                    follow(record);
                }
                steer();
            }
            System.out.println(reply);
            System.out.println("Leader board: " + ask("GET LEADERBOARD"));
        }
    }

    /** Joins on every interface. Left to choose, Java passes over loopback, where a server without --lan sends. */
    private static MulticastSocket joinGroup() throws IOException {
        MulticastSocket socket = new MulticastSocket(GROUP.getPort());
        for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
            try {
                socket.joinGroup(GROUP, network);
            } catch (IOException ignored) {
                // Not every interface has IPv4 multicast.
            }
        }
        return socket;
    }

    /** Sends a request once, since a repeated TURN would turn twice, and waits for its reply. */
    private String ask(String request) throws IOException {
        try (DatagramSocket socket = new DatagramSocket()) {
            byte[] bytes = request.getBytes(UTF_8);
            socket.send(new DatagramPacket(bytes, bytes.length, server));
            return receive(socket, "no reply to " + request);
        }
    }

    private static String receive(DatagramSocket socket, String ifSilent) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[1024], 1024);
        socket.setSoTimeout(10_000);
        try {
            socket.receive(packet);
        } catch (SocketTimeoutException e) {
            throw new IOException(ifSilent, e);
        }
        return new String(packet.getData(), 0, packet.getLength(), UTF_8);
    }

    /** Takes in a record {@code name,x,y,wall}. A wall runs from a rider's last position up to the new one. */
    private void follow(String record) {
        String[] fields = record.split(",");
        Point to = new Point(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]));
        Point from = positions.put(fields[0], to);
        if (from == null || from.equals(to)) {
            return;
        }
        int stepX = Integer.signum(to.x() - from.x());
        int stepY = Integer.signum(to.y() - from.y());
        for (int x = from.x(), y = from.y(); x != to.x() || y != to.y(); ) {
            walls[x][y] |= fields[3].equals("on");
            x += Integer.signum(to.x() - x);
            y += Integer.signum(to.y() - y);
        }
        if (fields[0].equals(name) && (stepX != dx || stepY != dy)) {
            dx = stepX;
            dy = stepY;
            turning = false;
        }
    }

    /** Before an obstacle, turns to the side with more room, and then waits for the broadcast to show the turn. */
    private void steer() throws IOException {
        if (!turning && (dx != 0 || dy != 0) && room(dx, dy) < LOOK_AHEAD) {
            turning = true;
            ask("USER " + name + " TURN " + (room(-dy, dx) > room(dy, -dx) ? "clockwise" : "anticlockwise"));
        }
    }

    /** How many steps lead from our cycle to a wall or the edge. */
    private int room(int stepX, int stepY) {
        Point me = positions.get(name);
        for (int steps = 1; ; steps++) {
            int x = me.x() + steps * stepX;
            int y = me.y() + steps * stepY;
            if (x < 0 || x >= SIZE || y < 0 || y >= SIZE || walls[x][y]) {
                return steps;
            }
        }
    }
}
