package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
import org.gridarcade.cycles.rules.RuleSet;

/** Lists a server's rooms, moves the client between them, and adds bots to the one that it is in. */
public final class RoomBrowser {
    private static final long REFRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** How far a move to another room has got. {@code toRide} says whether to take seats there. */
    private sealed interface RoomChange {
        record None() implements RoomChange {}

        /** The riders remain in the room that the client is in, once the connection is made. */
        record Staying(boolean toRide) implements RoomChange {}

        /** The request waits for the connection. */
        record Unsent(Consumer<Consumer<Reply>> request, boolean toRide) implements RoomChange {}

        record Sent() implements RoomChange {}

        /** The server has agreed, but its feed still shows the old room. */
        record Accepted(RoomCode room, boolean toRide) implements RoomChange {}
    }

    private final Client client;
    private final LineClient line;
    private final LongSupplier clock;
    private final Consumer<Boolean> onArrival;
    private final Refusal problem;
    private RoomChange move = new RoomChange.None();
    private List<RoomListing> listed = List.of();
    private boolean browsing;
    private boolean cameFromStart;
    private long refreshAt;

    /** {@code onArrival} is called after each move, with whether to take seats in the new room. */
    RoomBrowser(Client client, LineClient line, LongSupplier clock, Consumer<Boolean> onArrival) {
        this.line = line;
        this.client = client;
        this.clock = clock;
        this.onArrival = onArrival;
        problem = new Refusal(clock);
    }

    /** Opens or closes the list. */
    public void browse(boolean open) {
        browsing = open;
        cameFromStart = false;
        problem.clear();
        refreshAt = clock.getAsLong();
    }

    /** Opens the list for a player who has not been shown a room, and so has none to go back to. */
    void browseFromStart() {
        browse(true);
        cameFromStart = true;
    }

    /** Whether the list is open over a room that the player was in. */
    boolean canGoBack() {
        return browsing && !cameFromStart;
    }

    /** Moves to the room whose code was typed, to ride there. */
    public void enter(String typed) {
        try {
            enter(new RoomCode(typed.strip()), true);
        } catch (ProtocolException e) {
            problem.set(Optional.of(Phrases.sentence(String.valueOf(e.getMessage()))));
        }
    }

    void enter(RoomCode code, boolean toRide) {
        queue(new RoomChange.Unsent(onReply -> client.enterRoom(code, onReply), toRide));
    }

    void stay(boolean toRide) {
        queue(new RoomChange.Staying(toRide));
    }

    /** Moves to a public room that has a seat to spare, or a new one. Only a server with a line can. */
    public void findSpace() {
        queue(new RoomChange.Unsent(line::find, true));
    }

    /** Opens a room and moves to it. A server without a line plays only its own rules. */
    public void create(int seats, boolean isPrivate, RuleSet rules) {
        queue(new RoomChange.Unsent(
                onReply -> client.createRoom(seats, isPrivate, onReply.andThen(reply -> setRules(reply, rules))),
                true));
    }

    private void setRules(Reply toCreate, RuleSet rules) {
        if (toCreate instanceof Reply.Okay && line.support() == LineClient.Support.AVAILABLE) {
            line.setRules(rules, this::keepProblem);
        }
    }

    /** The latest choice counts until one has been sent; after that a second click is ignored. */
    private void queue(RoomChange next) {
        if (move instanceof RoomChange.None
                || move instanceof RoomChange.Staying
                || move instanceof RoomChange.Unsent) {
            move = next;
            problem.clear();
        }
    }

    private void onMoveReply(Reply reply, boolean toRide) {
        move = new RoomChange.None();
        keepProblem(reply);
        if (reply instanceof Reply.Okay okay && !okay.words().isEmpty()) {
            try {
                move = new RoomChange.Accepted(new RoomCode(okay.words().get(0)), toRide);
            } catch (ProtocolException e) {
                problem.set(Optional.of("The server's answer makes no sense."));
            }
        }
    }

    private void keepProblem(Reply reply) {
        problem.set(Phrases.refusal(reply));
    }

    /** Where there is a line, bots are among the host's settings instead. */
    public boolean canAddBots() {
        return line.support() == LineClient.Support.UNAVAILABLE
                && code().isPresent()
                && client.room().hasFreeSeat()
                && !client.seats().isEmpty();
    }

    public void addBots(Level level) {
        client.addBots(level, this::keepProblem);
    }

    /** Call only while the client is connected. */
    void tick() {
        if (move instanceof RoomChange.Staying staying) {
            move = new RoomChange.None();
            onArrival.accept(staying.toRide());
        }
        if (!client.capabilities().hasRooms()) {
            if (browsing || isMoving()) {
                problem.set(Optional.of("This server speaks the classic protocol, which has no rooms."));
            }
            browsing = false;
            move = new RoomChange.None();
            return;
        }
        if (move instanceof RoomChange.Unsent queued) {
            move = new RoomChange.Sent();
            queued.request().accept(reply -> onMoveReply(reply, queued.toRide()));
        }
        if (move instanceof RoomChange.Accepted accepted
                && client.room().room().code().equals(accepted.room())) {
            move = new RoomChange.None();
            browsing = false;
            onArrival.accept(accepted.toRide());
        }
        if (browsing && clock.getAsLong() - refreshAt >= 0) {
            refreshAt = clock.getAsLong() + REFRESH_NANOS;
            client.rooms(reply -> listed = reply instanceof Reply.Okay okay ? RoomListing.all(okay) : listed);
        }
    }

    /** The code of the room that the client is in, unless that is the main one. */
    public Optional<RoomCode> code() {
        return Optional.of(client.room().room().code()).filter(code -> !code.equals(RoomCode.MAIN));
    }

    public List<RoomListing> listed() {
        return listed;
    }

    boolean isBrowsing() {
        return browsing;
    }

    boolean isMoving() {
        return !(move instanceof RoomChange.None);
    }

    /** Why the last thing asked for was refused. In a room it soon makes way for other messages. */
    public Optional<String> problem() {
        return browsing ? problem.latest() : problem.recent();
    }
}
