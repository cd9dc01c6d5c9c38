package org.gridarcade.cycles.client.line;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.line.LineNotice;
import org.gridarcade.cycles.line.LineRequest;
import org.gridarcade.cycles.line.LineView;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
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
    LineView view();

    /** This client's riders that are in the line, or have asked to be. */
    Set<Name> riders();

    /** Says that this client's riders are ready for the next game. */
    void ready();

    /** Whether {@link #ready} was called since the latest start or champion, and not refused. */
    boolean isReady();

    /** Takes this client's riders out of the line. Any that were still asking to join get no reply. */
    void leave();

    /** Sets who is told when a rider loses their place without having left. The rider is not put back. */
    void onDropped(BiConsumer<Name, LineNotice.Dropped.Reason> observer);

    /** Sends a request. It fails without the server's word only if the connection closes or the feature is missing. */
    void send(LineRequest request, Consumer<Reply> onReply);

    /** Joins the line for game after game, in any free colour if none is given. */
    default void ride(Name name, Optional<Colour> colour, Consumer<Reply> onReply) {
        send(new LineRequest.Ride(name, colour), onReply);
    }

    default void find(Consumer<Reply> onReply) {
        send(new LineRequest.FindRoom(), onReply);
    }

    default void claimHost(String key, Consumer<Reply> onReply) {
        send(new LineRequest.ClaimHost(key), onReply);
    }

    default void begin(Consumer<Reply> onReply) {
        send(new LineRequest.Begin(), onReply);
    }

    default void setSeats(int seats, Consumer<Reply> onReply) {
        send(new LineRequest.SetSeats(seats), onReply);
    }

    default void setBots(int count, Level level, Consumer<Reply> onReply) {
        send(new LineRequest.SetBots(count, level), onReply);
    }

    default void setMatch(int target, Consumer<Reply> onReply) {
        send(new LineRequest.SetMatch(target), onReply);
    }

    default void setRules(RuleSet rules, Consumer<Reply> onReply) {
        send(new LineRequest.SetRules(rules), onReply);
    }

    /** Plays the rest of the game faster. It is refused while a person rides, or anyone else is in the room. */
    default void forward(Consumer<Reply> onReply) {
        send(new LineRequest.Forward(), onReply);
    }

    /** Like {@link #forward}, but as fast as the bots can think. */
    default void skip(Consumer<Reply> onReply) {
        send(new LineRequest.Skip(), onReply);
    }

    default void kick(Name name, Consumer<Reply> onReply) {
        send(new LineRequest.Kick(name), onReply);
    }
}
