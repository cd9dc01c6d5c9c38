package org.gridarcade.cycles.server;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/** Answers every request, whatever transport carried it. */
final class RequestDispatcher {
    private static final Reply OKAY = Reply.Okay.of();

    private final RoomRegistry rooms;
    private final PlayerRegistry players;
    private final Leaderboard leaderboard;

    RequestDispatcher(RoomRegistry rooms, PlayerRegistry players, Leaderboard leaderboard) {
        this.rooms = rooms;
        this.players = players;
        this.leaderboard = leaderboard;
    }

    /**
     * Answers a line. An unexpected exception ends the round in the sender's room, and in no other.
     *
     * @param onHello is given the sender's player after {@code HELLO}, which may be an earlier one that it resumes
     */
    Reply answer(String line, Player sender, Consumer<Player> onHello) {
        Room room = rooms.of(sender);
        try {
            Request request = Request.parse(line);
            if (request instanceof Request.Hello hello && !sender.isPlainUdp()) {
                Player player = players.hello(sender, hello.secret());
                onHello.accept(player);
                return okayWithSeats(player.secret(), player);
            }
            return dispatch(request, sender, room);
        } catch (ProtocolException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RequestRefusedException e) {
            return new Reply.Failed(e.code(), String.valueOf(e.getMessage()));
        } catch (RuntimeException fault) {
            room.recover(fault);
            return new Reply.Failed(ReasonCode.SERVER_FAULT, "a fault in the server has ended this game");
        }
    }

    /** Commands and questions come first: they come many times a second, and change nothing that is reported. */
    private Reply dispatch(Request request, Player sender, Room room) {
        if (request instanceof Request.Steer steer) {
            if (steer.frame().isPresent()) {
                requireFeed(sender);
            }
            int frame = room.steer(steer, sender);
            return steer.frame().isPresent() ? Reply.Okay.of(frame) : OKAY;
        } else if (request == Request.Simple.GAME_STATE) {
            if (!sender.hasSecret()) {
                room.parts().players().notePoll();
            }
            return room.state();
        } else if (request == Request.Simple.GET_LEADERBOARD) {
            return Reply.Okay.of(leaderboard.best().toArray());
        } else if (request == Request.Simple.ROOMS) {
            requireFeed(sender);
            return Reply.Okay.of(rooms.listings().toArray());
        }
        room.noteChange();
        if (request instanceof Request.AddUser add) {
            room.addUser(add.rider(), sender);
            return OKAY;
        }
        return answerFeed(request, sender, room);
    }

    /** The requests that {@code HELLO} allows. */
    private Reply answerFeed(Request request, Player sender, Room room) {
        requireFeed(sender);
        if (request instanceof Request.Use use) {
            sender.features().addAll(use.features());
            room.parts().feed().forgetReport(sender);
            return Reply.Okay.of(use.features().stream().sorted().toArray());
        } else if (request instanceof Request.CreateRoom create) {
            return move(sender, rooms.create(create.seats(), create.isPrivate(), sender));
        } else if (request instanceof Request.EnterRoom enter) {
            return move(sender, rooms.named(enter.code()));
        } else if (request == Request.Simple.LEAVE) {
            room.leave(sender);
            return OKAY;
        } else if (request == Request.Simple.LEAVE_ROOM) {
            room.leave(sender);
            room.parts().host().giveUp(sender);
            return move(sender, rooms.main());
        } else if (request instanceof Request.AddBots add) {
            room.require(Action.BOTS, sender);
            room.voteForBots(sender, RoomSettings.level(add.level()));
            return OKAY;
        }
        return answerLineup(request, sender, room);
    }

    /** The requests that {@code USE line} allows. */
    private Reply answerLineup(Request request, Player sender, Room room) {
        if (!sender.usesLineup()) {
            throw new ProtocolException("unknown request: send USE line first");
        } else if (request instanceof Request.Ride ride) {
            return Reply.Okay.of(room.ride(ride, sender));
        } else if (request == Request.Simple.FIND) {
            return move(sender, rooms.find(sender));
        } else if (request == Request.Simple.READY) {
            room.require(Action.READY, sender);
            room.setReady(sender);
        } else if (request == Request.Simple.FORWARD || request == Request.Simple.SKIP) {
            room.require(Action.FORWARD, sender);
            room.fastForward(request == Request.Simple.SKIP ? FastForward.SKIPPING_RATE : FastForward.WATCHING_RATE);
        } else if (request instanceof Request.ClaimHost claim) {
            room.parts().host().claim(sender, claim.key());
        } else {
            room.obey(request, sender);
        }
        return OKAY;
    }

    private Reply move(Player player, Room room) {
        rooms.move(player, room);
        return okayWithSeats(room.code().text(), player);
    }

    private Reply okayWithSeats(String firstWord, Player player) {
        return Reply.Okay.of(Stream.concat(Stream.of(firstWord), rooms.of(player).seatsOf(player).stream())
                .toArray());
    }

    private static void requireFeed(Player sender) {
        if (!sender.hasSecret()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    "that request is part of the feed extension: send HELLO 1 over TCP or a link first");
        }
    }
}
