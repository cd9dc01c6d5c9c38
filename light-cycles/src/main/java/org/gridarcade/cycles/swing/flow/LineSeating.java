package org.gridarcade.cycles.swing.flow;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;

/** Puts the local riders in a room's line, where they stay from game to game. */
final class LineSeating implements Seating {
    private final LineClient line;
    private final List<LocalRider> localRiders;
    private final boolean runsServer;
    private int awaitedReplies;
    private final Map<Name, String> obstacles = new LinkedHashMap<>();
    private Optional<FormError> refusal = Optional.empty();

    /** @param runsServer whether this window does, so that it cannot go back to the form for another name or colour */
    LineSeating(LineClient line, List<LocalRider> localRiders, boolean runsServer) {
        this.line = line;
        this.runsServer = runsServer;
        this.localRiders = List.copyOf(localRiders);
        line.onDropped(this::onDropped);
    }

    /** Those who chose a colour ask first, so that it is not given to a neighbour who will take any. */
    @Override
    public void arrive() {
        obstacles.clear();
        localRiders.stream()
                .sorted(Comparator.comparing(rider -> rider.colour().isEmpty()))
                .forEach(runsServer ? this::askInAnyColourIfNeeded : this::askAsTyped);
    }

    private void askAsTyped(LocalRider rider) {
        ask(rider, failed -> onRefused(localRiders.indexOf(rider), failed));
    }

    private void ask(LocalRider rider, Consumer<Reply.Failed> onRefused) {
        awaitedReplies++;
        line.ride(rider.name(), rider.colour(), reply -> {
            awaitedReplies--;
            if (reply instanceof Reply.Failed failed && refusal.isEmpty()) {
                onRefused.accept(failed);
            }
        });
    }

    private void onRefused(int row, Reply.Failed failed) {
        refusal = FormError.ofRider(row, failed);
        if (refusal.isPresent()) {
            line.leave();
        } else {
            obstacles.put(localRiders.get(row).name(), Phrases.sentence(failed.reason()));
        }
    }

    private void onDropped(Name name, Notice.Dropped.Reason reason) {
        boolean alone = localRiders.size() == 1;
        String who = alone ? "You" : name.toString();
        String why = switch (reason) {
            case IDLE -> who + " did not steer for two games, and left the line.";
            case KICKED -> "The host took " + (alone ? "you" : name) + " out of the line.";
            case AWAY -> who + " left the line: the connection was lost.";
        };
        obstacles.put(name, why);
    }

    @Override
    public Optional<RideAction> action() {
        if (!isWanted()) {
            return Optional.of(RideAction.RIDE);
        }
        if (line.isReady() || RoomControls.ownInNextGame(line.view()) == 0) {
            return Optional.empty();
        }
        return Optional.of(line.view().match().champion().isPresent() ? RideAction.ANOTHER_MATCH : RideAction.READY);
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

    /** Those at the keyboard who have lost their place while others keep theirs. */
    List<Name> leftBehind() {
        return localRiders.stream()
                .map(LocalRider::name)
                .filter(name -> isWanted() && !line.riders().contains(name))
                .toList();
    }

    /** Puts those who were left behind at the back of the line. A refusal costs the others nothing. */
    void rejoin() {
        obstacles.clear();
        List<Name> names = leftBehind();
        localRiders.stream().filter(rider -> names.contains(rider.name())).forEach(this::askInAnyColourIfNeeded);
    }

    private void askInAnyColourIfNeeded(LocalRider rider) {
        ask(rider, failed -> {
            if (failed.code() == ReasonCode.COLOUR_TAKEN && rider.colour().isPresent()) {
                askInAnyColourIfNeeded(new LocalRider(rider.name(), Optional.empty()));
            } else if (failed.code() == ReasonCode.NAME_TAKEN) {
                obstacles.put(rider.name(), rider.name() + " cannot ride here while someone else has that name.");
            } else {
                obstacles.put(rider.name(), Phrases.sentence(failed.reason()));
            }
        });
    }

    /** For when a game starts with someone at this keyboard, who needs the space for messages about it. */
    void forgetObstacles() {
        obstacles.clear();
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
        return obstacles.values().stream().distinct().reduce((first, second) -> first + " " + second);
    }

    @Override
    public Optional<FormError> refusal() {
        return refusal;
    }
}
