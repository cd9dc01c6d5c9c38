package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** Answers every request, whatever transport carried it. */
final class RequestDispatcher {
    private final RoomRegistry rooms;
    private final Sessions sessions;
    private final Leaderboard leaderboard;
    private final LineRequestDispatcher lineRequests;

    RequestDispatcher(
            RoomRegistry rooms, Sessions sessions, Leaderboard leaderboard, LineRequestDispatcher lineRequests) {
        this.lineRequests = lineRequests;
        this.rooms = rooms;
        this.sessions = sessions;
        this.leaderboard = leaderboard;
    }

    /**
     * Answers a line. An unexpected exception ends the round in the sender's room, and in no other.
     *
     * @param onHello is given the sender's session after {@code HELLO}, which may be an earlier one that it resumes
     */
    Reply answer(String line, Owner sender, Consumer<Session> onHello) {
        Room room = sender instanceof Session session ? session.room() : rooms.main();
        try {
            if (sender instanceof Session session && session.usesLine()) {
                Optional<Reply> reply = lineRequests.answer(Request.parse(line), session);
                if (reply.isPresent()) {
                    return reply.get();
                }
            }
            return dispatch(Request.parse(line), sender, room, onHello);
        } catch (ProtocolException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RequestRefusedException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RuntimeException fault) {
            room.recover(fault);
            return new Reply.Failed(ReasonCode.SERVER_FAULT, "a fault in the server has ended this game");
        }
    }

    /** The switch has no default, so that a kind of request without a branch does not compile. */
    private Reply dispatch(Request request, Owner sender, Room room, Consumer<Session> onHello) {
        return switch (request instanceof Request.Simple simple
                ? simple.name()
                : request.getClass().getSimpleName()) {
            case "AddUser" -> addUser((Request.AddUser) request, sender, room);
            case "GAME_STATE" -> gameState(sender, room);
            case "GET_LEADERBOARD" -> Reply.Okay.of(leaderboard.best().toArray());
            case "Steer" -> steer((Request.Steer) request, sender, room);
            case "Hello" -> hello((Request.Hello) request, sender, onHello);
            case "Use" -> use((Request.Use) request, requireFeed(sender));
            case "ROOMS" -> listRooms(sender);
            case "CreateRoom" -> createRoom((Request.CreateRoom) request, requireFeed(sender));
            case "EnterRoom" -> move(requireFeed(sender), rooms.find(((Request.EnterRoom) request).code()));
            case "AddBots" -> addBots((Request.AddBots) request, requireFeed(sender));
            case "LEAVE" -> leave(requireFeed(sender));
            default ->
                throw new ProtocolException("unknown request: try ADD USER, GAME STATE, GET LEADERBOARD or USER");
        };
    }

    private static Reply gameState(Owner sender, Room room) {
        if (!(sender instanceof Session session && session.secret().isPresent())) {
            room.assigner().window().notePoll();
        }
        return room.state();
    }

    private static Reply addUser(Request.AddUser request, Owner sender, Room room) {
        room.join(request.rider(), sender);
        return Reply.Okay.of();
    }

    private static Reply steer(Request.Steer request, Owner sender, Room room) {
        if (request.frame().isPresent()) {
            return Reply.Okay.of(room.steer(request, requireFeed(sender)));
        }
        room.steer(request, sender);
        return Reply.Okay.of();
    }

    private Reply hello(Request.Hello request, Owner sender, Consumer<Session> onHello) {
        if (!(sender instanceof Session current)) {
            throw feedRequired();
        }
        Session session = sessions.hello(current, request.secret());
        onHello.accept(session);
        return okayWithSeats(session.secret().orElseThrow(), session);
    }

    private static Reply use(Request.Use request, Session session) {
        session.use(request.features());
        return Reply.Okay.of(request.features().stream().sorted().toArray());
    }

    private Reply listRooms(Owner sender) {
        requireFeed(sender);
        return Reply.Okay.of(rooms.listings().toArray());
    }

    private Reply createRoom(Request.CreateRoom request, Session session) {
        Room room = rooms.create(request.seats(), request.isPrivate());
        if (session.usesLine()) {
            lineRequests.hostNewRoom(room, session);
        }
        return move(session, room);
    }

    private Reply move(Session session, Room room) {
        rooms.move(session, room);
        return okayWithSeats(room.code().text(), session);
    }

    private Reply addBots(Request.AddBots request, Session session) {
        if (session.seats().isEmpty()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_SEATED, "take a seat first: only a rider can call in bots");
        }
        Level level = Level.named(request.level())
                .orElseThrow(
                        () -> new RequestRefusedException(ReasonCode.BAD_LEVEL, "a level is easy, normal or hard"));
        rooms.fillWithBots(session.room(), level);
        return Reply.Okay.of();
    }

    private static Reply leave(Session session) {
        session.room().leave(session);
        return Reply.Okay.of();
    }

    static Reply okayWithSeats(String firstWord, Session session) {
        return Reply.Okay.of(
                Stream.concat(Stream.of(firstWord), session.seats().stream()).toArray());
    }

    /** The sender's session, if it has said {@code HELLO}. */
    private static Session requireFeed(Owner sender) {
        if (sender instanceof Session session && session.secret().isPresent()) {
            return session;
        }
        throw feedRequired();
    }

    private static RequestRefusedException feedRequired() {
        return new RequestRefusedException(
                ReasonCode.NOT_ALLOWED,
                "that request is part of the feed extension: send HELLO 1 over TCP or a link first");
    }
}
