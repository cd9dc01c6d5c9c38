package org.gridarcade.benchmarks;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Link;
import org.gridarcade.cycles.protocol.LinkMessage;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;

/**
 * A rider on a link that sends what the real client does, but keeps no walls, so that one core can run thousands.
 */
final class RemoteRider implements UdpClientPool.PooledClient {
    private static final long PING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long RESEND_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int CRUISING_SPEED = 3;
    private static final int EDGE_ROOM = 30;
    private static final List<Heading> COMPASS = List.of(Heading.values());

    private final Consumer<String> out;
    private final RoomGroup group;
    private final int seat;
    private final double commandsPerSecond;
    private final Random random;
    private final LatenessRecorder lateness;
    private final Link link = new Link(Protocol.MAX_REQUEST_BYTES);
    private final String key;
    private final String name;
    private String cookie = LinkMessage.NO_COOKIE;
    private String ownRecord = "";
    private long lastAsked;
    private long lastSent;
    private boolean entered;
    private boolean isInLine;
    private boolean clockwise;

    /** Whether the bots' game is being played out at speed, so that its frames are on no schedule. */
    private boolean isPlayedOut;

    RemoteRider(
            Consumer<String> out,
            RoomGroup group,
            int seat,
            double commandsPerSecond,
            Random random,
            LatenessRecorder lateness) {
        this.out = out;
        this.group = group;
        this.seat = seat;
        this.commandsPerSecond = commandsPerSecond;
        this.random = random;
        this.lateness = lateness;
        key = LinkMessage.secret(random);
        name = "Rider" + seat;
    }

    @Override
    public void receive(String datagram, long now) {
        LinkMessage message = LinkMessage.parse(datagram).orElseThrow();
        if (message instanceof LinkMessage.Feed feed) {
            link.receive(feed.segment()).forEach(line -> hear(line, now));
            if (!feed.segment().lines().isEmpty()) {
                transmit(now);
            }
        } else if (message instanceof LinkMessage.Cookie fresh) {
            cookie = fresh.cookie();
        } else {
            throw new IllegalStateException("the server gave out: " + datagram);
        }
    }

    private void hear(String line, long now) {
        if (line.startsWith("FRAME ")) {
            int frame = Integer.parseInt(line, 6, line.indexOf(' ', 6), 10);
            if (frame % 2 == 1 && !isPlayedOut) {
                lateness.arrived(frame, now);
                steer(line, frame, now);
            }
        } else if (line.startsWith("ROOM ") && !line.startsWith("ROOM main")) {
            group.opened(line.split(" ", -1)[1]);
        } else if (line.equals("WAIT bots")) {
            isPlayedOut = true;
        } else if (line.equals("OKAY line")) {
            joinLine(now);
        } else if (line.startsWith("PLACES ")) {
            isInLine = true;
        } else if (line.startsWith("FAILED") && !isInLine) {
            throw new IllegalStateException("a rider did not get in: " + line);
        } else if (line.startsWith("START ") && Notice.parse(line).orElseThrow() instanceof Notice.Start start) {
            ownRecord = " " + new GameView(start).numberOf(Name.of(name)).orElseThrow() + ",";
        } else if (line.startsWith("OVER ")) {
            lateness.settle();
            isPlayedOut = false;
            if (seat == 0) {
                group.gameEnded();
            }
        }
    }

    private void joinLine(long now) {
        ask("RIDE " + name + " " + Colour.PALETTE.get(seat), now);
        if (seat == 0) {
            group.hostRequests().forEach(request -> ask(request, now));
        }
    }

    /** Zigzags, and turns away from the edges. It does not see walls, so it ends by hitting one. */
    private void steer(String frameLine, int frame, long now) {
        int at = frameLine.indexOf(ownRecord, 6);
        if (at < 0) {
            return;
        }
        String[] own =
                frameLine.substring(at, Math.min(frameLine.length(), at + 18)).split(",", -1);
        Heading heading = COMPASS.get("NESW".indexOf(own[3]));
        boolean nearEdge = !Grid.contains(
                Integer.parseInt(own[1]) + heading.dx() * EDGE_ROOM,
                Integer.parseInt(own[2]) + heading.dy() * EDGE_ROOM);
        String stamp = " AT " + (frame + 2);
        if (nearEdge || random.nextInt(10) == 0) {
            clockwise = nearEdge || !clockwise;
            ask("USER " + name + (clockwise ? " TURN clockwise" : " TURN anticlockwise") + stamp, now);
        } else if (Integer.parseInt(own[4]) < CRUISING_SPEED) {
            ask("USER " + name + " GO faster" + stamp, now);
        }
    }

    private void ask(String request, long now) {
        link.add(request);
        lastAsked = now;
    }

    @Override
    public void tick(long now) {
        if (!entered) {
            // The first rider opens the room, and the others come once they have its code.
            entered = seat == 0 || group.code().isPresent();
            if (entered) {
                ask("HELLO 1", now);
                ask("USE line", now);
                ask(group.code().map(code -> "ENTER " + code).orElse("CREATE " + group.seats()), now);
            }
        } else if (isInLine && random.nextDouble() * Grid.FRAMES_PER_SECOND < commandsPerSecond - 1) {
            ask("USER " + name + " JETWALL on", now);
        } else if (now - lastAsked >= PING_NANOS) {
            ask("GAME STATE", now);
        }
        if (lastAsked == now || (link.backlogCharacters() > 0 && now - lastSent >= RESEND_NANOS)) {
            transmit(now);
        }
    }

    private void transmit(long now) {
        link.everything().forEach(segment -> out.accept(new LinkMessage.Requests(key, cookie, segment).text()));
        lastSent = now;
    }
}
