package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;

/** Tells everyone what happens in a room: its watchers by the feed, and for the main room also by the multicast. */
final class RoomPublisher {
    private static final int FRAMES_PER_BROADCAST = 2;

    private final Notice.Sign sign;
    private final RoomListener listener;
    private final Subscribers feed;
    private final WinCounts tally = new WinCounts();
    private final List<Frame> unbroadcast = new ArrayList<>();

    RoomPublisher(Notice.Sign sign, RoomListener listener) {
        this.sign = sign;
        this.listener = listener;
        feed = new Subscribers(listener);
    }

    Subscribers feed() {
        return feed;
    }

    void lobby(Notice.Lobby lobby) {
        unbroadcast.clear();
        feed.replaceLobby(lobby);
    }

    void played(Round match, List<Derez> derezzes) {
        unbroadcast.add(match.frame());
        feed.add(new Notice.Played(match.frame()));
        for (Derez derez : derezzes) {
            feed.add(new Notice.Derezzed(derez));
            listener.log(match.describe(derez));
        }
    }

    void over(Outcome outcome) {
        outcome.winner().ifPresent(tally::add);
        feed.add(tally.notice());
        feed.add(new Notice.Over(outcome));
        listener.log(outcome.summary());
    }

    /** Sends the news, unless it is half a pair of frames, or the end of a game whose win is not yet entered. */
    void publish(RoomState stage, Supplier<Notice.Lobby> lobby) {
        if (stage instanceof RoomState.Settling
                || (stage instanceof RoomState.Riding && unbroadcast.size() < FRAMES_PER_BROADCAST)) {
            return;
        }
        if (!unbroadcast.isEmpty()
                && sign.code().equals(RoomCode.MAIN)
                && stage instanceof RoomState.WithMatch current) {
            listener.broadcast(Broadcast.write(unbroadcast, current.match().riders()));
        }
        unbroadcast.clear();
        feed.flush(() -> storySoFar(stage, lobby.get()));
    }

    private List<Notice> storySoFar(RoomState stage, Notice.Lobby lobby) {
        List<Notice> story = new ArrayList<>(List.of(sign, tally.notice()));
        if (!(stage instanceof RoomState.WithMatch current)) {
            story.add(lobby);
            return story;
        }
        story.addAll(current.match().storySoFar());
        if (!(stage instanceof RoomState.Countdown)) {
            story.add(new Notice.Played(current.match().frame()));
        }
        if (stage instanceof RoomState.Over over) {
            story.add(new Notice.Over(over.outcome()));
        }
        return story;
    }
}
