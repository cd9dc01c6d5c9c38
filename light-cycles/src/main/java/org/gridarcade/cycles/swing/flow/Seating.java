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
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;

/** Asks the server for a seat for each local rider in turn, as soon as seats are free. */
public final class Seating {
    /** A classic server does not say when it has room, so it is asked again. */
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** When a request for seats lapses by itself. */
    enum Expiry {
        WHEN_A_GAME_IS_ON,
        NEVER
    }

    private sealed interface State {}

    /** No more seats are wanted: the riders have theirs, or are watching. */
    private record Idle() implements State {}

    /**
     * Seats are asked for whenever one is free, but not before {@code askAt}.
     *
     * @param obstacle why the server last had no seat
     */
    private record Wanted(Expiry expiry, long askAt, Optional<String> obstacle) implements State {}

    /** The server refused a name or colour. This is final: the corrected form gets a new {@code Seating}. */
    private record Refused(FormError error) implements State {}

    private final Client client;
    private final List<LocalRider> localRiders;
    private final LongSupplier clock;
    private final Set<Colour> refusedColours = new HashSet<>();
    private State state = new Idle();

    /** Apart from the state, because a reply still comes after its request was cancelled. */
    private boolean awaitingReply;

    Seating(Client client, List<LocalRider> localRiders, LongSupplier clock) {
        this.client = client;
        this.localRiders = List.copyOf(localRiders);
        this.clock = clock;
    }

    List<LocalRider> localRiders() {
        return localRiders;
    }

    public List<Name> names() {
        return localRiders.stream().map(LocalRider::name).toList();
    }

    void request(Expiry expiry) {
        if (!(state instanceof Refused)) {
            state = new Wanted(expiry, clock.getAsLong(), Optional.empty());
            refusedColours.clear();
        }
    }

    /** Stops asking. Seats that were granted are kept. */
    void cancel() {
        if (state instanceof Wanted) {
            state = new Idle();
        }
    }

    void onGameOn() {
        if (state instanceof Wanted wanted && wanted.expiry() == Expiry.WHEN_A_GAME_IS_ON) {
            cancel();
        }
    }

    public boolean isWanted() {
        return state instanceof Wanted;
    }

    boolean isAwaitingReply() {
        return awaitingReply;
    }

    /** Why the server has no seat for now, if it has said. */
    Optional<String> obstacle() {
        return state instanceof Wanted wanted ? wanted.obstacle() : Optional.empty();
    }

    /** A refusal that only another name or colour can get past. */
    Optional<FormError> refusal() {
        return state instanceof Refused refused ? Optional.of(refused.error()) : Optional.empty();
    }

    void tick() {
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
        int row = localRiders.indexOf(localRider);
        switch (failed.code()) {
            case NAME_TAKEN, BAD_NAME -> giveUp(new FormError(FormError.Field.NAME, row, failed.reason()));
            case COLOUR_TAKEN, BAD_COLOUR -> {
                boolean canTryAnother = localRider.colour().isEmpty() && refusedColours.add(rider.colour());
                if (!canTryAnother) {
                    giveUp(new FormError(FormError.Field.COLOUR, row, failed.reason()));
                }
            }
            default -> askAgainIn(RETRY_NANOS, Optional.of(FormError.sentence(failed.reason())));
        }
    }

    private void giveUp(FormError error) {
        state = new Refused(error);
        client.leave();
    }
}
