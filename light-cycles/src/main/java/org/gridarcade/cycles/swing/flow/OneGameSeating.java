package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;

/** On a server that has no line, asks for a seat in one game for each local rider in turn, as soon as any is free. */
final class OneGameSeating implements Seating {
    /** A classic server does not say when it has room, so it is asked again. */
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** When a request for seats lapses by itself. */
    private enum Expiry {
        WHEN_A_GAME_IS_ON,
        NEVER
    }

    private sealed interface Demand {}

    /** No more seats are wanted: the riders have theirs, or are watching. */
    private record Idle() implements Demand {}

    /**
     * Seats are asked for whenever one is free, but not before {@code askAt}.
     *
     * @param obstacle why the server last had no seat
     */
    private record Wanted(Expiry expiry, long askAt, Optional<String> obstacle) implements Demand {}

    /** The server refused a name or colour. This is final: the corrected form gets a new {@code OneGameSeating}. */
    private record Refused(FormError error) implements Demand {}

    private final Client client;
    private final List<LocalRider> localRiders;
    private final LongSupplier clock;
    private final Set<Colour> refusedColours = new HashSet<>();
    private Demand state = new Idle();

    /** Apart from the state, because a reply still comes after its request was cancelled. */
    private boolean awaitingReply;

    private boolean rode;

    OneGameSeating(Client client, List<LocalRider> localRiders, LongSupplier clock) {
        this.client = client;
        this.localRiders = List.copyOf(localRiders);
        this.clock = clock;
    }

    /** A game that is on may last long, so a newcomer is offered the next one and not booked into it. */
    @Override
    public void arrive() {
        request(Expiry.WHEN_A_GAME_IS_ON);
    }

    @Override
    public Optional<RideAction> action() {
        boolean seated =
                client.room().phase() == Phase.WAITING && !client.seats().isEmpty();
        return isWanted() || seated ? Optional.empty() : Optional.of(rode ? RideAction.PLAY_AGAIN : RideAction.RIDE);
    }

    /** Takes seats as soon as there are any, which may be after this game and its intermission. */
    @Override
    public void act() {
        request(Expiry.NEVER);
    }

    private void request(Expiry expiry) {
        if (!(state instanceof Refused)) {
            state = new Wanted(expiry, clock.getAsLong(), Optional.empty());
            refusedColours.clear();
        }
    }

    /** Stops asking. Seats that were granted are kept. */
    private void cancel() {
        if (state instanceof Wanted) {
            state = new Idle();
        }
    }

    @Override
    public boolean isWanted() {
        return state instanceof Wanted;
    }

    @Override
    public boolean isAwaitingReply() {
        return awaitingReply;
    }

    @Override
    public Optional<String> obstacle() {
        return state instanceof Wanted wanted ? wanted.obstacle() : Optional.empty();
    }

    @Override
    public Optional<FormError> refusal() {
        return state instanceof Refused refused ? Optional.of(refused.error()) : Optional.empty();
    }

    @Override
    public void tick() {
        boolean gameOn =
                client.room().game().filter(game -> game.outcome().isEmpty()).isPresent();
        boolean startedWithUs = gameOn
                && client.room().phase() == Phase.WAITING
                && !client.seats().isEmpty();
        rode |= gameOn && !client.seats().isEmpty();
        if (startedWithUs || (gameOn && state instanceof Wanted asked && asked.expiry() == Expiry.WHEN_A_GAME_IS_ON)) {
            cancel();
        }
        boolean due = state instanceof Wanted wanted && clock.getAsLong() - wanted.askAt() >= 0;
        if (due && !awaitingReply && client.room().hasFreeSeat()) {
            localRiders.stream()
                    .filter(localRider -> !client.seats().contains(localRider.name()))
                    .findFirst()
                    .ifPresentOrElse(this::ask, this::cancel);
        }
    }

    private void ask(LocalRider localRider) {
        Rider rider = new Rider(localRider.name(), localRider.colour().orElseGet(this::freeColour));
        awaitingReply = true;
        client.join(rider, reply -> {
            awaitingReply = false;
            if (reply instanceof Reply.Failed failed) {
                onRefused(localRider, rider, failed);
            } else {
                askAgainIn(0, Optional.empty());
            }
        });
    }

    private void askAgainIn(long nanos, Optional<String> obstacle) {
        if (state instanceof Wanted wanted) {
            state = new Wanted(wanted.expiry(), clock.getAsLong() + nanos, obstacle);
        }
    }

    private Colour freeColour() {
        List<Colour> taken = new ArrayList<>(refusedColours);
        client.room().lobby().riders().forEach(rider -> taken.add(rider.colour()));
        localRiders.forEach(localRider -> localRider.colour().ifPresent(taken::add));
        return Colour.firstFree(taken);
    }

    private void onRefused(LocalRider localRider, Rider rider, Reply.Failed failed) {
        FormError.ofRider(localRiders.indexOf(localRider), failed)
                .ifPresentOrElse(
                        error -> {
                            boolean canTryAnother = error.field() == FormError.Field.COLOUR
                                    && localRider.colour().isEmpty()
                                    && refusedColours.add(rider.colour());
                            if (!canTryAnother) {
                                giveUp(error);
                            }
                        },
                        () -> askAgainIn(RETRY_NANOS, Phrases.refusal(failed)));
    }

    private void giveUp(FormError error) {
        state = new Refused(error);
        client.leave();
    }
}
