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
final class Herald {
    private static final int FRAMES_PER_BROADCAST = 2;

    private final Notice.Sign sign;
    private final RoomListener listener;
    private final Feed feed;
    private final Tally tally = new Tally();
    private final List<Frame> unbroadcast = new ArrayList<>();

    Herald(Notice.Sign sign, RoomListener listener) {
        this.sign = sign;
        this.listener = listener;
        feed = new Feed(listener);
    }

    Feed feed() {
        return feed;
    }

    void lobby(Notice.Lobby lobby) {
        unbroadcast.clear();
        feed.replaceLobby(lobby);
    }

    void played(Match match, List<Derez> derezzes) {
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
    void publish(Stage stage, Supplier<Notice.Lobby> lobby) {
        if (stage instanceof Stage.Settling
                || (stage instanceof Stage.Riding && unbroadcast.size() < FRAMES_PER_BROADCAST)) {
            return;
        }
        if (!unbroadcast.isEmpty() && sign.code().equals(RoomCode.MAIN) && stage instanceof Stage.WithMatch current) {
            listener.broadcast(Broadcast.write(unbroadcast, current.match().riders()));
        }
        unbroadcast.clear();
        feed.flush(() -> storySoFar(stage, lobby.get()));
    }

    private List<Notice> storySoFar(Stage stage, Notice.Lobby lobby) {
        List<Notice> story = new ArrayList<>(List.of(sign, tally.notice()));
        if (!(stage instanceof Stage.WithMatch current)) {
            story.add(lobby);
            return story;
        }
        story.addAll(current.match().storySoFar());
        if (!(stage instanceof Stage.Countdown)) {
            story.add(new Notice.Played(current.match().frame()));
        }
        if (stage instanceof Stage.Over over) {
            story.add(new Notice.Over(over.outcome()));
        }
        return story;
    }
}
