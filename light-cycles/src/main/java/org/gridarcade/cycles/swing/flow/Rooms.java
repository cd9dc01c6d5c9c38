package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.jspecify.annotations.Nullable;

/** A visitor's dealings with the server's rooms: listing them, moving between them, and calling in bots. */
public final class Rooms {
    private static final long REFRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Client client;
    private final LongSupplier clock;
    private final Runnable onArrival;
    private List<RoomListing> listed = List.of();
    private boolean browsing;
    private long listAt;
    private boolean moving;
    /** The request of a move, which waits here for the connection. */
    private @Nullable Runnable unsent;
    /** The room that the server has moved us to, until its feed has said so too. */
    private @Nullable RoomCode awaited;

    private @Nullable String problem;

    Rooms(Client client, LongSupplier clock, Runnable onArrival) {
        this.client = client;
        this.clock = clock;
        this.onArrival = onArrival;
    }

    /** Opens or closes the list. */
    public void browse(boolean open) {
        browsing = open;
        problem = null;
        listAt = clock.getAsLong();
    }

    public void enter(String typed) {
        try {
            RoomCode code = new RoomCode(typed.strip());
            move(() -> client.enterRoom(code, this::answered));
        } catch (ProtocolException e) {
            problem = FormError.sentence(String.valueOf(e.getMessage()));
        }
    }

    public void create(int seats, boolean isPrivate) {
        move(() -> client.createRoom(seats, isPrivate, this::answered));
    }

    private void move(Runnable request) {
        if (!moving) {
            moving = true;
            problem = null;
            unsent = request;
        }
    }

    private void answered(Reply reply) {
        try {
            awaited = reply instanceof Reply.Okay okay && !okay.words().isEmpty()
                    ? new RoomCode(okay.words().get(0))
                    : null;
            note(reply);
        } catch (ProtocolException e) {
            problem = "The server's answer makes no sense.";
        }
        moving = awaited != null;
    }

    private void note(Reply reply) {
        problem = reply instanceof Reply.Failed failed ? FormError.sentence(failed.reason()) : null;
    }

    public boolean canAddBots() {
        return code().isPresent()
                && client.room().hasFreeSeat()
                && !client.seats().isEmpty();
    }

    public void addBots(Level level) {
        client.addBots(level, this::note);
    }

    /** For a client that is connected. */
    public void tick() {
        if (client.isClassic()) {
            if (browsing || moving) {
                problem = "This server speaks the classic protocol, which has no rooms.";
            }
            browsing = false;
            moving = false;
            return;
        }
        Runnable request = unsent;
        unsent = null;
        if (request != null) {
            request.run();
        }
        if (client.room().sign().code().equals(awaited)) {
            awaited = null;
            moving = false;
            browsing = false;
            onArrival.run();
        }
        if (browsing && clock.getAsLong() - listAt >= 0) {
            listAt = clock.getAsLong() + REFRESH_NANOS;
            client.rooms(reply -> listed = reply instanceof Reply.Okay okay ? RoomListing.all(okay) : listed);
        }
    }

    /** The code of the room that we are in, unless that is the main one. */
    public Optional<RoomCode> code() {
        return Optional.of(client.room().sign().code()).filter(code -> !code.equals(RoomCode.MAIN));
    }

    public List<RoomListing> listed() {
        return listed;
    }

    boolean isBrowsing() {
        return browsing;
    }

    boolean isMoving() {
        return moving;
    }

    /** Why the last thing asked for was refused. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }
}
