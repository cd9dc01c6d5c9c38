package org.gridarcade.cycles.server;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Grid;

/**
 * The one place where requests are answered, whatever carried them. A single thread calls every method of a server and
 * of its rooms and connections.
 */
public final class Server {
    private final Room room;
    private final Leaderboard leaderboard;
    private final Sessions sessions;
    private final HouseBots bots;

    /**
     * A server with an idle room.
     *
     * @param seed decides start positions and what bots do
     * @param secrets a {@link SecureRandom}, except in a simulation
     * @param thinker where the server's bots think
     */
    public Server(
            Schedule schedule,
            Leaderboard leaderboard,
            RoomListener listener,
            long seed,
            Random secrets,
            Executor thinker) {
        this.leaderboard = leaderboard;
        room = new Room(schedule, new Random(seed), leaderboard, listener);
        bots = new HouseBots(room, thinker, new Random(~seed), this::connect);
        sessions = new Sessions(room, secrets);
    }

    public Room room() {
        return room;
    }

    /** Sets the number of seats, the bots' included. */
    public void setPlayers(int count) {
        requireSeatsFor(bots.regulars(), count);
        room.setPlayers(count);
        bots.seatRegulars();
    }

    /** Sets the bots that take seats in every game: at once while seats are being filled, otherwise from the next. */
    public void setBots(int count, Level level) {
        requireSeatsFor(count, room.players() == 0 ? Grid.MAX_RIDERS : room.players());
        bots.setRegulars(Collections.nCopies(count, level));
    }

    private static void requireSeatsFor(int bots, int seats) {
        if (bots < 0 || (bots > seats && seats >= Grid.MIN_RIDERS)) {
            throw new Refusal("the players include the bots, so " + seats + " seats take 0 to " + seats + " bots");
        }
    }

    /** Moves everything on by one frame. The driver calls this 20 times a second. */
    public void tick() {
        sessions.tick();
        bots.beforeFrame();
        room.tick();
        bots.afterFrame();
    }

    /** Answers a request that came by plain UDP from an IP address. */
    public String answer(String ip, String line) {
        return reply(line, request -> handle(request, new Owner.Address(ip)));
    }

    /** Opens a connection: any transport that delivers lines in order and can tell when it ends. */
    public Connection connect(Peer peer) {
        return new Connection(peer);
    }

    private static String reply(String line, Function<Request, Reply> handler) {
        try {
            return handler.apply(Request.parse(line)).text();
        } catch (ProtocolException | Refusal e) {
            return new Reply.Failed(String.valueOf(e.getMessage())).text();
        }
    }

    private Reply handle(Request request, Owner sender) {
        if (request instanceof Request.GameState) {
            return room.state();
        } else if (request instanceof Request.GetLeaderboard) {
            return Reply.Okay.of(leaderboard.best().toArray());
        } else if (request instanceof Request.AddUser add) {
            room.join(add.rider(), sender);
            return Reply.Okay.of();
        } else if (request instanceof Request.Steer steer && steer.frame().isEmpty()) {
            room.steer(steer, sender);
            return Reply.Okay.of();
        } else if (sender instanceof Session session && session.secret().isPresent()) {
            return handleExtension(request, session);
        }
        throw new Refusal("that request is part of the feed extension: send HELLO 1 over TCP or a link first");
    }

    private Reply handleExtension(Request request, Session session) {
        if (request instanceof Request.Steer steer) {
            return Reply.Okay.of(room.steer(steer, session));
        }
        room.leave(session);
        return Reply.Okay.of();
    }

    /** One client's conversation with the server. */
    public final class Connection {
        private final Peer peer;
        private Session session;

        private Connection(Peer peer) {
            this.peer = peer;
            session = new Session(peer);
        }

        /** Answers a request. The reply goes to the peer before any notice that the request causes. */
        public void handle(String line) {
            if (isOpen()) {
                peer.send(List.of(reply(
                        line,
                        request -> request instanceof Request.Hello hello
                                ? greet(hello)
                                : Server.this.handle(request, session))));
            }
        }

        private Reply greet(Request.Hello hello) {
            session = sessions.greet(session, hello.secret());
            return Reply.Okay.of(Stream.concat(session.secret().stream(), room.seatsOf(session).stream())
                    .toArray());
        }

        /** Tells the server that the connection has ended. */
        public void close() {
            if (isOpen()) {
                sessions.disconnected(session);
            }
        }

        private boolean isOpen() {
            return session.peer().equals(Optional.of(peer));
        }
    }
}
