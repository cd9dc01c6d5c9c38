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

/** Puts a room's line and its next game into words. */
public final class LineCaptions {
    private LineCaptions() {}

    /** When the next game starts, or what it waits for. */
    public static String nextGame(RoomView line) {
        Notice.Next next = line.next();
        if (next.framesLeft().isPresent()) {
            String what = line.match().champion().isPresent() ? "match" : "game";
            return "Next " + what + " in " + Phrases.seconds(next.framesLeft().getAsInt());
        }
        return next.missing() > 0 ? Captions.waitingFor(next.missing()) : "The next game";
    }

    /** Where the riders at this keyboard stand. Those in the present game have no place until it ends. */
    public static Optional<String> places(RoomView line) {
        List<Place> placed =
                line.places().stream().filter(place -> !place.isInPresentGame()).toList();
        if (placed.isEmpty()) {
            return Optional.empty();
        }
        boolean alike = placed.size() == line.places().size()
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
    public static Optional<String> placesAndReadiness(RoomView line) {
        return Stream.of(places(line), readiness(line))
                .flatMap(Optional::stream)
                .reduce((places, ready) -> places + "\n" + ready);
    }

    /** How many of the next game's people are ready, if there are several. */
    private static Optional<String> readiness(RoomView line) {
        List<NextRider.Readiness> people = line.next().riders().stream()
                .map(NextRider::readiness)
                .filter(readiness -> readiness != NextRider.Readiness.BOT)
                .toList();
        long ready = people.stream().filter(NextRider.Readiness.READY::equals).count();
        return people.size() < 2 ? Optional.empty() : Optional.of(ready + " of " + people.size() + " ready");
    }

    /** Who runs the room, its rules and match, and who is there without a seat. */
    public static String room(RoomView line) {
        List<String> facts = new ArrayList<>();
        switch (line.host().who()) {
            case YOU -> facts.add("You are the host");
            case OTHER -> facts.add(line.host().name().map(Name::toString).orElse("A watcher") + " is the host");
            case OPERATOR -> facts.add("Run by the server's operator");
            case NOBODY -> facts.add("No host");
        }
        facts.add(Captions.rules(line.settings().rules()) + " rules");
        if (line.settings().matchTarget() > 0) {
            facts.add(match(line.settings().matchTarget()));
        }
        if (line.next().waiting() > 0) {
            facts.add(line.next().waiting() + " more in line");
        }
        if (line.next().watching() > 0) {
            facts.add(line.next().watching() + " watching");
        }
        return String.join("  ·  ", facts);
    }

    /** Names a match by its target, which is 0 for none. */
    public static String match(int target) {
        return target == 0 ? "No match" : "First to " + target;
    }
}
