package org.gridarcade.cycles.server;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.rules.Grid;

/**
 * The one place where requests are answered, whatever carried them. A single thread calls every method of a server and
 * of its rooms and connections.
 */
public final class Server {
    /** The parts that a frame's time is divided into, each with its share of the rooms. */
    public static final int SLOTS = 10;

    private final Leaderboard leaderboard;
    private final RoomRegistry venues;
    private final Sessions sessions;

    /**
     * A server with an idle main room.
     *
     * @param listener hears the main room, and gives the others theirs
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
        sessions = new Sessions(secrets);
        venues = new RoomRegistry(
                (code, isPrivate) -> {
                    boolean main = code.equals(RoomCode.MAIN);
                    long roomSeed = main ? seed : seed ^ code.text().hashCode();
                    RoomListener own = main ? listener : listener.forRoom(code);
                    Room room = new Room(
                            new Notice.Sign(code, isPrivate), schedule, new Random(roomSeed), leaderboard, own);
                    return new Venue(room, new ServerBots(room, thinker, new Random(~roomSeed), this::connect), own);
                },
                secrets);
    }

    /** The main room. */
    public Room room() {
        return venues.main().room();
    }

    /** How many rooms players have created, private ones included. */
    public int createdRooms() {
        return venues.created();
    }

    /** Sets the number of seats in the main room, the bots' included. */
    public void setPlayers(int count) {
        requireSeatsFor(venues.main().bots().regulars(), count);
        room().setPlayers(count);
        venues.main().bots().seatRegulars();
    }

    /** Sets the main room's bots: at once while seats are being filled, otherwise from the next game. */
    public void setBots(int count, Level level) {
        requireSeatsFor(count, room().players() == 0 ? Grid.MAX_RIDERS : room().players());
        venues.main().bots().setRegulars(Collections.nCopies(count, level));
    }

    private static void requireSeatsFor(int bots, int seats) {
        if (bots < 0 || (bots > seats && seats >= Grid.MIN_RIDERS)) {
            throw new RequestRefusedException(
                    "the players include the bots, so " + seats + " seats take 0 to " + seats + " bots");
        }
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
            sessions.tick();
        }
        venues.tick(slot);
    }

    /** Answers a request that came by plain UDP from an IP address. */
    public String answer(String ip, String line) {
        return reply(line, venues.main(), request -> handle(request, new Owner.Address(ip), room()))
                .text();
    }

    /** Opens a connection: any transport that delivers lines in order and can tell when it ends. */
    public Connection connect(Peer peer) {
        return new Connection(peer);
    }

    private static Reply reply(String line, Venue venue, Function<Request, Reply> handler) {
        try {
            return handler.apply(Request.parse(line));
        } catch (ProtocolException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RequestRefusedException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RuntimeException fault) {
            venue.recover(fault);
            return new Reply.Failed(ReasonCode.SERVER_FAULT, "a fault in the server has ended this game");
        }
    }

    private Reply handle(Request request, Owner sender, Room room) {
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
        throw new RequestRefusedException(
                ReasonCode.NOT_ALLOWED,
                "that request is part of the feed extension: send HELLO 1 over TCP or a link first");
    }

    private Reply handleExtension(Request request, Session session) {
        if (request instanceof Request.Steer steer) {
            return Reply.Okay.of(session.room().steer(steer, session));
        } else if (request instanceof Request.Use use) {
            session.use(use.features());
            return Reply.Okay.of(use.features().stream().sorted().toArray());
        } else if (request instanceof Request.ListRooms) {
            return Reply.Okay.of(venues.listings().toArray());
        } else if (request instanceof Request.CreateRoom create) {
            return move(session, venues.create(create.seats(), create.isPrivate()));
        } else if (request instanceof Request.EnterRoom enter) {
            return move(session, venues.find(enter.code()));
        } else if (request instanceof Request.AddBots bots) {
            if (session.seats().isEmpty()) {
                throw new RequestRefusedException(
                        ReasonCode.NOT_SEATED, "take a seat first: only a rider can call in bots");
            }
            venues.fillWithBots(
                    session.venue(),
                    Level.named(bots.level())
                            .orElseThrow(() -> new RequestRefusedException(
                                    ReasonCode.BAD_LEVEL, "a level is easy, normal or hard")));
        } else if (request instanceof Request.Leave) {
            session.room().leave(session);
        }
        return Reply.Okay.of();
    }

    private static Reply move(Session session, Venue venue) {
        session.moveTo(venue);
        return withSeats(venue.room().sign().code().text(), session);
    }

    private static Reply withSeats(String first, Session session) {
        return Reply.Okay.of(
                Stream.concat(Stream.of(first), session.seats().stream()).toArray());
    }

    /** One client's conversation with the server. */
    public final class Connection {
        private final Peer peer;
        private Session session;

        private Connection(Peer peer) {
            this.peer = peer;
            session = new Session(peer, venues.main());
        }

        /** Answers a request. The reply goes to the peer before any notice that the request causes. */
        public void handle(String line) {
            if (isOpen()) {
                peer.send(List.of(text(reply(line, session.venue(), this::answer))));
            }
        }

        /** A reply as this client has asked to have it, for a transport that refuses a request by itself. */
        public String text(Reply reply) {
            return reply.text(session.features());
        }

        private Reply answer(Request request) {
            if (request instanceof Request.Hello hello) {
                session = sessions.greet(session, hello.secret());
                return withSeats(session.secret().orElseThrow(), session);
            }
            return Server.this.handle(request, session, session.room());
        }

        /** Whether the client has said {@code HELLO}. */
        public boolean hasFeed() {
            return session.secret().isPresent();
        }

        /** Tells the server that the connection has ended. */
        public void close() {
            if (isOpen()) {
                sessions.disconnected(session);
            }
        }

        private boolean isOpen() {
            return session.peer().filter(peer::equals).isPresent();
        }
    }
}
