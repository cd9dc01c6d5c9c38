package org.gridarcade.cycles.swing.flow;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.line.LineNotice;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;

/** Puts the local riders in a room's line, where they stay from game to game. */
final class LineSeating implements Seating {
    private final LineClient line;
    private final List<LocalRider> localRiders;
    private int awaitedReplies;
    private Optional<String> obstacle = Optional.empty();
    private Optional<FormError> refusal = Optional.empty();

    LineSeating(LineClient line, List<LocalRider> localRiders) {
        this.line = line;
        this.localRiders = List.copyOf(localRiders);
        line.onDropped(this::onDropped);
    }

    /** Those who chose a colour ask first, so that it is not given to a neighbour who will take any. */
    @Override
    public void arrive() {
        obstacle = Optional.empty();
        localRiders.stream()
                .sorted(Comparator.comparing(rider -> rider.colour().isEmpty()))
                .forEach(this::ask);
    }

    private void ask(LocalRider rider) {
        awaitedReplies++;
        line.ride(rider.name(), rider.colour(), reply -> {
            awaitedReplies--;
            if (reply instanceof Reply.Failed failed && refusal.isEmpty()) {
                onRefused(localRiders.indexOf(rider), failed);
            }
        });
    }

    private void onRefused(int row, Reply.Failed failed) {
        refusal = FormError.ofRider(row, failed);
        if (refusal.isPresent()) {
            line.leave();
        } else {
            obstacle = Phrases.refusal(failed);
        }
    }

    private void onDropped(Name name, LineNotice.Dropped.Reason reason) {
        boolean alone = localRiders.size() == 1;
        String who = alone ? "You" : name.toString();
        String why = switch (reason) {
            case IDLE -> who + " did not steer for two games, and left the line.";
            case KICKED -> "The host took " + (alone ? "you" : name) + " out of the line.";
            case AWAY -> who + " left the line: the connection was lost.";
        };
        obstacle = Optional.of(why);
    }

    @Override
    public Optional<RideAction> action() {
        if (!isWanted()) {
            return Optional.of(RideAction.RIDE);
        }
        boolean mayRideNext =
                line.view().places().stream().anyMatch(place -> place.isInNextGame() || place.isInPresentGame());
        if (mayRideNext && !line.isReady()) {
            boolean matchOver = line.view().match().champion().isPresent();
            return Optional.of(matchOver ? RideAction.ANOTHER_MATCH : RideAction.READY);
        }
        // Some at the keyboard may have been dropped while the others ride on.
        return Optional.of(RideAction.RIDE).filter(ride -> line.riders().size() < localRiders.size());
    }

    @Override
    public void act() {
        action().ifPresent(action -> {
            if (action == RideAction.RIDE) {
                arrive();
            } else {
                line.ready();
            }
        });
    }

    /** The server keeps the line, so there is nothing to ask for again. */
    @Override
    public void tick() {}

    @Override
    public boolean isWanted() {
        return !line.riders().isEmpty();
    }

    @Override
    public boolean isAwaitingReply() {
        return awaitedReplies > 0;
    }

    @Override
    public Optional<String> obstacle() {
        return obstacle;
    }

    @Override
    public Optional<FormError> refusal() {
        return refusal;
    }
}
