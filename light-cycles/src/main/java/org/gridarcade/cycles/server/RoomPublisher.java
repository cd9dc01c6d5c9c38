package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.gridarcade.cycles.protocol.Broadcast;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;

/** Reports what happens in a room: to its subscribers, to the operator's log, and to the classic broadcast. */
final class RoomPublisher {
    private static final int FRAMES_PER_BATCH = 2;

    private final boolean broadcasts;
    private final RoomListener listener;
    private final Subscribers subscribers;
    private final List<Frame> unsentFrames = new ArrayList<>();

    RoomPublisher(boolean broadcasts, RoomListener listener, ChangeFlag changes) {
        this.broadcasts = broadcasts;
        this.listener = listener;
        subscribers = new Subscribers(listener, changes);
    }

    Subscribers subscribers() {
        return subscribers;
    }

    void lobbyChanged(Notice.Lobby lobby) {
        unsentFrames.clear();
        subscribers.replaceLobby(lobby);
    }

    void countdownStarted(Round round) {
        round.snapshot().forEach(subscribers::add);
    }

    void countedDown(int framesLeft) {
        subscribers.add(new Notice.Count(framesLeft));
    }

    void roundStarted(Round round) {
        listener.log("game started: " + round.riders().size() + " riders");
        framePlayed(round, List.of());
    }

    void framePlayed(Round round, List<Derez> derezzes) {
        unsentFrames.add(round.frame());
        subscribers.add(new Notice.Played(round.frame()));
        for (Derez derez : derezzes) {
            subscribers.add(new Notice.Derezzed(derez));
            listener.log(round.describe(derez));
        }
    }

    void roundEnded(Outcome outcome, Notice.Tally standings) {
        subscribers.add(standings);
        subscribers.add(new Notice.Over(outcome));
        listener.log(outcome.summary());
    }

    /**
     * Sends what has happened since the last batch. It is held back until there is a pair of frames, and while a win is
     * being saved.
     *
     * @param snapshot what new subscribers get instead of the batch
     * @param personal gives the lines for single peers
     */
    void publish(RoomState state, Supplier<List<Notice>> snapshot, Supplier<Map<Peer, List<String>>> personal) {
        if (state instanceof RoomState.SavingScore
                || (state instanceof RoomState.Playing && unsentFrames.size() < FRAMES_PER_BATCH)) {
            return;
        }
        if (broadcasts && !unsentFrames.isEmpty() && state instanceof RoomState.WithRound current) {
            listener.broadcast(Broadcast.write(unsentFrames, current.round().riders()));
        }
        unsentFrames.clear();
        subscribers.flush(snapshot, personal.get());
    }
}
