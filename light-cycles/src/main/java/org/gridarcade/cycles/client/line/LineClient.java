package org.gridarcade.cycles.client.line;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.RuleSet;

/**
 * A client's side of the line for seats, the host's controls and the match. Requests reach the server in order, and are
 * sent again after an interruption, so each needs to be made only once.
 */
public interface LineClient {
    /** Whether the server has the feature. An interruption does not change it. */
    enum Support {
        /** The server has not said yet. */
        UNKNOWN,
        AVAILABLE,
        UNAVAILABLE
    }

    Support support();

    /** The present room's line, host and match, as the server has told them. */
    RoomView view();

    /** This client's riders that are in the line, or have asked to be. */
    Set<Name> riders();

    /** Says that this client's riders are ready for the next game. */
    void ready();

    /** Whether {@link #ready} was called since the latest start or champion, and not refused. */
    boolean isReady();

    /** Takes this client's riders out of the line. Any that were still asking to join get no reply. */
    void leave();

    /** Sets who is told when a rider loses their place without having left. The rider is not put back. */
    void onDropped(BiConsumer<Name, Notice.Dropped.Reason> observer);

    /** Sends a request. It fails without the server's word only if the connection closes or the feature is missing. */
    void send(Request request, Consumer<Reply> onReply);

    /** Joins the line for game after game, in any free colour if none is given. */
    default void ride(Name name, Optional<Colour> colour, Consumer<Reply> onReply) {
        send(new Request.Ride(name, colour), onReply);
    }

    default void find(Consumer<Reply> onReply) {
        send(Request.Simple.FIND, onReply);
    }

    default void claimHost(String key, Consumer<Reply> onReply) {
        send(new Request.ClaimHost(key), onReply);
    }

    default void begin(Consumer<Reply> onReply) {
        send(Request.Simple.BEGIN, onReply);
    }

    default void setSeats(int seats, Consumer<Reply> onReply) {
        send(new Request.SetSeats(seats), onReply);
    }

    default void setBots(int count, Level level, Consumer<Reply> onReply) {
        send(new Request.SetBots(count, level.toString()), onReply);
    }

    default void setMatch(int target, Consumer<Reply> onReply) {
        send(new Request.SetMatch(target), onReply);
    }

    default void setRules(RuleSet rules, Consumer<Reply> onReply) {
        send(new Request.SetRules(rules), onReply);
    }

    /** Plays the rest of the game faster. It is refused while a person rides, or anyone else is in the room. */
    default void forward(Consumer<Reply> onReply) {
        send(Request.Simple.FORWARD, onReply);
    }

    /** Like {@link #forward}, but as fast as the bots can think. */
    default void skip(Consumer<Reply> onReply) {
        send(Request.Simple.SKIP, onReply);
    }

    default void kick(Name name, Consumer<Reply> onReply) {
        send(new Request.Kick(name), onReply);
    }
}
