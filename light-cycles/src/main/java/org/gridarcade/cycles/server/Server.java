package org.gridarcade.cycles.server;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;

/**
 * The server without its sockets: transports hand it lines, and a driver ticks it. A single thread calls every
 * method of a server and of its rooms and connections.
 */
public final class Server {
    /** The parts that a frame's time is divided into, each with its share of the rooms. */
    public static final int SLOTS = 10;

    private final RequestTrace trace = new RequestTrace();
    private final Limits limits;
    private final LoadShedder shedder;
    private final RoomRegistry rooms;
    private final PlayerRegistry players;
    private final RequestDispatcher dispatcher;

    /**
     * A server with an idle main room.
     *
     * @param listener hears the main room, and gives the others theirs
     * @param seed decides start positions and what bots do
     * @param secrets a {@link SecureRandom}, except in a simulation
     * @param botExecutor where the server's bots make their decisions
     */
    public Server(
            Schedule schedule,
            Leaderboard leaderboard,
            RoomListener listener,
            long seed,
            Random secrets,
            Executor botExecutor) {
        limits = new Limits(listener::log);
        shedder = new LoadShedder(listener::log);
        // Rooms take their seeds in the order in which they are made. Their codes differ from run to run.
        SplittableRandom roomSeeds = new SplittableRandom(seed);
        BiFunction<RoomCode, Quota, Room> newRoom = (code, quota) -> {
            boolean isMain = code.equals(RoomCode.MAIN);
            long roomSeed = isMain ? seed : roomSeeds.nextLong();
            RoomListener own = isMain ? listener : listener.forRoom(code);
            return new Room(
                    code,
                    RoomSettings.idle(schedule),
                    new RoomServices(
                            leaderboard,
                            own,
                            botExecutor,
                            new Random(roomSeed),
                            new Random(~roomSeed),
                            new Random(roomSeed + 1),
                            () -> shedder.admits(code),
                            quota));
        };
        rooms = new RoomRegistry(newRoom, secrets, limits);
        players = new PlayerRegistry(rooms, secrets);
        dispatcher = new RequestDispatcher(rooms, players, leaderboard);
    }

    /** The main room. */
    public Room room() {
        return rooms.main();
    }

    /** The limits on rooms and on the transports. Set them before a transport is attached. */
    public Limits limits() {
        return limits;
    }

    /** The trace of requests, which is off at first. */
    public RequestTrace trace() {
        return trace;
    }

    /** How many rooms players have created, private ones included. */
    public int createdRooms() {
        return rooms.created();
    }

    /** Sets the number of seats in the main room, the bots' included. */
    public void setPlayers(int count) {
        room().setPlayers(count);
    }

    /** Sets the main room's bots, from the next game on. */
    public void setBots(int count, Level level) {
        room().configure(room().settings().withBots(count, level).requireSeatsForBots());
    }

    /** The level of the main room's bots, even while it has none. */
    public Level botLevel() {
        return room().settings().level();
    }

    /** Sets the points that win a match, in the main room and in hosted rooms created from now on; 0 for no match. */
    public void setMatch(int points) {
        if (points < 0 || points > Request.SetMatch.MAX) {
            throw new RequestRefusedException("a match is to 1 to " + Request.SetMatch.MAX + " points, or 0 for none");
        }
        rooms.setMatchTarget(points);
        room().parts().match().setTarget(points);
        room().noteChange();
    }

    /** Makes the main room a hosted one, whose host is the client that sends {@code HOST} with this key. */
    public void setHostKey(String key) {
        room().parts().host().awaitHost();
        addHostKey(key, address -> true);
        setMatch(rooms.matchTarget());
    }

    /**
     * Lets a client that sends {@code HOST} with this key take the main room over from its operator.
     *
     * @param acceptsAddress is asked for the IP address of each client that shows the key
     */
    public void addHostKey(String key, Predicate<String> acceptsAddress) {
        room().parts().host().addKey(key, acceptsAddress);
    }

    /**
     * Does in the main room what its host could ask, such as {@code HOLD on}.
     *
     * @throws RequestRefusedException with the reason, if it cannot be done
     */
    public void obey(Request request) {
        room().obey(request, null);
    }

    /** The state of any room; empty if there is none with that code. */
    public Optional<RoomStatus> status(RoomCode code) {
        return rooms.lookUp(code).map(Room::status);
    }

    /** Starts the classic broadcast of the main room's games: ten datagrams a second, for UDP multicast. */
    public void broadcastTo(Consumer<String> multicast) {
        room().parts().feed().broadcastTo(multicast);
    }

    /** Moves everything on by one frame. */
    public void tick() {
        for (int slot = 0; slot < SLOTS; slot++) {
            tick(slot);
        }
    }

    /** Moves one slot's rooms on by one frame. A driver in real time calls each slot in turn, 20 times a second. */
    public void tick(int slot) {
        if (slot == 0) {
            players.tick();
        }
        rooms.tick(slot);
    }

    /**
     * Plays on in rooms that are being fast-forwarded, as far as their bots have decided. A driver whose bots have
     * threads of their own calls it between ticks.
     *
     * @param whenBotsAreReady run on any thread, when another call would get further
     */
    public void playAhead(Runnable whenBotsAreReady) {
        rooms.playAhead(whenBotsAreReady);
    }

    /**
     * Takes a measurement of the server's thread, from which follows how many games may start. A driver in real time
     * gives one several times a second; without any, no game is ever held back.
     */
    public void reportLoad(double coreShare, boolean areFramesLate) {
        List<Round> games = rooms.games();
        int running = (int) games.stream().filter(Round::isUnderWay).count();
        shedder.measured(coreShare, areFramesLate, running, games.size() - running);
    }

    /** Answers a request that came by plain UDP from an IP address. */
    public String answer(String ip, String line) {
        return dispatcher.answer(line, Player.at(ip), player -> {}).text();
    }

    /** Opens a connection: any transport that delivers lines in order and can tell when it ends. */
    public Connection connect(Peer peer) {
        return new Connection(peer);
    }

    /** One client's conversation with the server. */
    public final class Connection {
        private final Peer peer;
        private Player player;

        private Connection(Peer peer) {
            this.peer = peer;
            player = Player.connectedBy(peer);
        }

        /** Answers a request. The reply goes to the peer before any notice that the request causes. */
        public void handle(String line) {
            if (isOpen()) {
                reply(line, dispatcher.answer(line, player, greeted -> player = greeted));
            }
        }

        /** Sends the reply to a request. A transport calls this to refuse a request by itself. */
        public void reply(String request, Reply reply) {
            String text = text(reply);
            trace.answered(peer::describe, request, text);
            peer.send(List.of(text));
        }

        /** A reply as this client has asked to have it. */
        public String text(Reply reply) {
            return reply.text(player.features());
        }

        /** Whether the client has said {@code HELLO}. */
        public boolean hasFeed() {
            return player.hasSecret();
        }

        /** Whether the server is short of time, and this client has no game that would suffer from a wait. */
        public boolean canWait() {
            return shedder.isShedding() && rooms.of(player).game().isEmpty();
        }

        /** Tells the server that the connection has ended. */
        public void close() {
            if (isOpen()) {
                players.disconnected(player);
            }
        }

        private boolean isOpen() {
            return player.peer().filter(peer::equals).isPresent();
        }
    }
}
