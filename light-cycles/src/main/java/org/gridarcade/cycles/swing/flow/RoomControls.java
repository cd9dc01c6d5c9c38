package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;

/** What a player can ask of a room that has a line, besides riding. Most of it is for the host alone. */
public final class RoomControls {
    private final LineClient line;
    private final Refusal problem;
    private final KnownBots bots = new KnownBots();
    private boolean peopleRide;

    RoomControls(LineClient line, LongSupplier clock) {
        this.line = line;
        problem = new Refusal(clock);
    }

    /** Notes who still rides in the room's latest game. */
    void follow(Optional<GameView> game) {
        bots.follow(view(), game);
        peopleRide = game.filter(it -> it.outcome().isEmpty() && !bots.areAloneIn(it))
                .isPresent();
    }

    public RoomView view() {
        return line.view();
    }

    /** Whether this window is the host, the next game lacks no rider, and no person still rides. */
    boolean canStartNow() {
        return view().isHost() && view().next().missing() == 0 && !peopleRide;
    }

    public void startNow() {
        line.begin(this::onReply);
    }

    public void setSeats(int seats) {
        line.setSeats(seats, this::onReply);
    }

    /** Adds seats if these bots would not fit beside the people who are here. */
    public void setBots(int count, Level level) {
        long people = view().next().riders().stream()
                .filter(rider -> rider.readiness() != NextRider.Readiness.BOT)
                .count();
        int needed = (int) Math.min(Grid.MAX_RIDERS, people + count);
        if (count > view().settings().bots() && needed > view().settings().seats()) {
            setSeats(needed);
        }
        line.setBots(count, level, this::onReply);
    }

    /** Begins a match to this many points, or with 0 ends it. */
    public void setMatch(int target) {
        line.setMatch(target, this::onReply);
    }

    /** Sets the rules of the next game. A change begins a new match. */
    public void setRules(RuleSet rules) {
        line.setRules(rules, this::onReply);
    }

    void forward() {
        line.forward(this::onReply);
    }

    void skip() {
        line.skip(this::onReply);
    }

    public void kick(Name name) {
        line.kick(name, this::onReply);
    }

    void claimHost(String key) {
        line.claimHost(key, this::onReply);
    }

    void ready() {
        line.ready();
    }

    public boolean isReady() {
        return line.isReady();
    }

    public boolean isInLine() {
        return !line.riders().isEmpty();
    }

    /** Whether someone here must sit out the next game. */
    public boolean isWaiting() {
        return ownInNextGame(view()) < view().places().size();
    }

    /** How many of this window's riders have a seat in the next game as it stands. */
    static long ownInNextGame(RoomView line) {
        return line.next().riders().stream()
                .filter(next -> line.placeOf(next.rider().name()).isPresent())
                .count();
    }

    public void stopRiding() {
        line.leave();
    }

    private void onReply(Reply reply) {
        problem.set(Phrases.refusal(reply));
    }

    /** Why the last thing asked for was refused, if that was just now. */
    Optional<String> problem() {
        return problem.recent();
    }

    void forgetProblem() {
        problem.clear();
    }
}
