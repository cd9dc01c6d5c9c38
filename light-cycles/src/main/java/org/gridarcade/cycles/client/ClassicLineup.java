package org.gridarcade.cycles.client;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;

/**
 * Serves {@code RIDE} for a classic server, which has no lineup: it keeps this client's riders until there is a seat
 * for them, and sends the notices that our server would. A seat is for one game, since it cannot be given up.
 */
final class ClassicLineup {
    /** A classic server does not say when it has room, so it is asked again. */
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private record Waiting(Optional<Colour> colour, Consumer<Reply> onReply) {}

    private final Consumer<Notice> out;
    private final Map<Name, Waiting> waiting = new LinkedHashMap<>();
    private final List<Rider> seated = new ArrayList<>();
    private final Set<Colour> refusedColours = new HashSet<>();
    private Phase phase = Phase.IDLE;
    private Optional<String> noSeat = Optional.empty();
    private long askAt;

    ClassicLineup(Consumer<Notice> out) {
        this.out = out;
    }

    /** The reply comes when the rider is seated, or their name or colour is refused. */
    void add(Request.Ride ride, Consumer<Reply> onReply, long now) {
        if (phase == Phase.WAITING && seated.stream().map(Rider::name).anyMatch(ride.name()::equals)) {
            onReply.accept(Reply.Okay.of());
        } else {
            waiting.put(ride.name(), new Waiting(ride.colour(), onReply));
            askAt = now;
            publish();
        }
    }

    void leave() {
        waiting.clear();
        noSeat = Optional.empty();
        publish();
    }

    /** Whom to send {@code ADD USER} for now. */
    Optional<Rider> nextToSeat(long now) {
        if (phase != Phase.WAITING || waiting.isEmpty() || now - askAt < 0) {
            return Optional.empty();
        }
        List<Colour> taken = new ArrayList<>(refusedColours);
        seated.forEach(rider -> taken.add(rider.colour()));
        Map.Entry<Name, Waiting> first = waiting.entrySet().iterator().next();
        return Optional.of(new Rider(first.getKey(), first.getValue().colour().orElse(Colour.firstFree(taken))));
    }

    /** Takes in the reply to {@code ADD USER}. */
    void answered(Rider rider, Reply reply, long now) {
        Waiting asked = waiting.get(rider.name());
        noSeat = Optional.empty();
        if (reply instanceof Reply.Failed failed) {
            boolean isColour = failed.code() == ReasonCode.COLOUR_TAKEN || failed.code() == ReasonCode.BAD_COLOUR;
            if (asked == null || (isColour && asked.colour().isEmpty() && refusedColours.add(rider.colour()))) {
                return;
            }
            if (!isColour && failed.code() != ReasonCode.NAME_TAKEN && failed.code() != ReasonCode.BAD_NAME) {
                noSeat = Optional.of("No seat yet: " + failed.reason() + ".");
                askAt = now + RETRY_NANOS;
                publish();
                return;
            }
        } else {
            seated.add(rider);
        }
        waiting.remove(rider.name());
        publish();
        if (asked != null) {
            asked.onReply().accept(reply);
        }
    }

    /** Follows the server's phase, which is {@code PLAYING} once the game's start has been passed on. */
    void setPhase(Phase latest) {
        phase = latest;
        seated.clear();
        refusedColours.clear();
        noSeat = Optional.empty();
        publish();
    }

    List<Rider> seated() {
        return List.copyOf(seated);
    }

    Optional<String> problem() {
        return noSeat.filter(reason -> phase == Phase.WAITING);
    }

    /** A rider whom the server is about to be asked for has no place until it has answered. */
    private void publish() {
        List<Place> places = new ArrayList<>();
        seated.forEach(rider -> places.add(new Place(rider.name(), OptionalInt.of(0), 0)));
        if (phase != Phase.WAITING || noSeat.isPresent()) {
            waiting.keySet().forEach(name -> places.add(new Place(name, OptionalInt.of(1), 0)));
        }
        out.accept(new Notice.Places(places));
        List<NextRider> next = seated.stream()
                .map(rider -> new NextRider(rider, NextRider.Readiness.READY, OptionalInt.empty()))
                .toList();
        out.accept(new Notice.Next(OptionalInt.empty(), 0, 0, 0, next));
        out.accept(new Notice.May(
                !waiting.isEmpty() ? Set.of(Action.LEAVE) : seated.isEmpty() ? Set.of(Action.RIDE) : Set.of()));
    }
}
