package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.RoomView;

/** Puts a room's lineup and its next game into words. */
public final class RoomCaptions {
    private RoomCaptions() {}

    /** When the next game starts, or what it waits for. */
    public static String nextGame(RoomView room) {
        Notice.Next next = room.next();
        if (next.framesLeft().isPresent()) {
            String what = room.match().champion().isPresent() ? "match" : "game";
            return "Next " + what + " in " + Phrases.seconds(next.framesLeft().getAsInt());
        }
        return next.missing() > 0 ? "Waiting for " + Phrases.count(next.missing(), "more rider") : "The next game";
    }

    /** Where the riders at this keyboard stand. Those in the present game have no place until it ends. */
    public static Optional<String> places(RoomView room) {
        List<Place> placed =
                room.places().stream().filter(place -> !place.isInPresentGame()).toList();
        if (placed.isEmpty()) {
            return Optional.empty();
        }
        boolean alike = placed.size() == room.places().size()
                && (placed.size() == 1 || placed.stream().allMatch(Place::isInNextGame));
        return Optional.of(
                alike
                        ? place(placed.get(0))
                        : placed.stream()
                                .map(place -> place.name() + ": " + place(place))
                                .collect(Collectors.joining("\n")));
    }

    private static String place(Place place) {
        if (place.isInNextGame()) {
            return "In the next game";
        }
        String inLine = Phrases.ordinal(place.place().orElseThrow()) + " in line";
        // An idle server has no seats, and so cannot count the games.
        return place.games() == 0
                ? inLine
                : inLine + ", at most " + Phrases.count(place.games(), "game") + " to sit out";
    }

    /** The riders' places, and how many people are ready for the next game. */
    public static Optional<String> placesAndReadiness(RoomView room) {
        return Stream.of(places(room), readiness(room))
                .flatMap(Optional::stream)
                .reduce((places, ready) -> places + "\n" + ready);
    }

    /** How many of the next game's people are ready, if there are several. */
    private static Optional<String> readiness(RoomView room) {
        List<NextRider.Readiness> people = room.next().riders().stream()
                .map(NextRider::readiness)
                .filter(readiness -> readiness != NextRider.Readiness.BOT)
                .toList();
        long ready = people.stream().filter(NextRider.Readiness.READY::equals).count();
        return people.size() < 2 ? Optional.empty() : Optional.of(ready + " of " + people.size() + " ready");
    }

    /** Who runs the room, its rules and match, and who is there without a seat. */
    public static String room(RoomView room) {
        List<String> facts = new ArrayList<>();
        String role = room.host().isStandIn() ? "the stand-in host" : "the host";
        switch (room.host().who()) {
            case YOU -> facts.add("You are " + role);
            case OTHER -> facts.add(room.host().name().map(Name::toString).orElse("A watcher") + " is " + role);
            case OPERATOR -> facts.add("Run by the server's operator");
            case NOBODY -> facts.add("No host");
        }
        facts.add(Captions.rules(room.settings().rules()) + " rules");
        if (room.settings().matchTarget() > 0) {
            facts.add(match(room.settings().matchTarget()));
        }
        if (room.next().waiting() > 0) {
            facts.add(room.next().waiting() + " more in line");
        }
        if (room.next().watching() > 0) {
            facts.add(room.next().watching() + " watching");
        }
        return String.join("  ·  ", facts);
    }

    /** Names a match by its target, which is 0 for none. */
    public static String match(int target) {
        return target == 0 ? "No match" : "First to " + target;
    }
}
