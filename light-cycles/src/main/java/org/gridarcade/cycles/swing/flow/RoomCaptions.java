package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.RoomView;

/** Puts a room's lineup and its next game into words. */
public final class RoomCaptions {
    private static final int LAST_FEW = 3;

    private RoomCaptions() {}

    /** When the next game starts, or what it waits for. */
    public static String nextGame(RoomView room) {
        return switch (room.waitingFor()) {
            case HOLD -> "On hold";
            case BUSY -> "The server is busy";
            case BOTS -> "Finishing the bots' game";
            case NOTHING -> timer(room);
        };
    }

    private static String timer(RoomView room) {
        Notice.Next next = room.next();
        if (next.framesLeft().isPresent()) {
            String what = room.match().champion().isPresent()
                    ? "Next match"
                    : isFinal(room) && room.phase() != Phase.PLAYING ? "The final" : "Next game";
            return what + " in " + Phrases.seconds(next.framesLeft().getAsInt());
        }
        return next.missing() > 0 ? "Waiting for " + Phrases.count(next.missing(), "more rider") : "The next game";
    }

    private static boolean isFinal(RoomView room) {
        return room.match().stage() == Notice.Match.Stage.FINAL;
    }

    /** What the wait is for, in sentences: a hold, a busy server, or the end of a match. */
    public static Optional<String> reason(RoomView room) {
        if (room.waitingFor() == Notice.Wait.Reason.HOLD) {
            String who = room.isHost()
                    ? "you end"
                    : room.host().who() == Notice.Host.Who.OPERATOR ? "the operator ends" : "the host ends";
            return Optional.of("No game begins until " + who + " the hold.");
        } else if (room.waitingFor() == Notice.Wait.Reason.BUSY) {
            return Optional.of("It carries all the games that it can. This one starts by itself when there is room.");
        }
        return switch (room.match().stage()) {
            case OPEN -> Optional.empty();
            case CLOSING -> Optional.of("The match is closing: those with fewer rides still get theirs.");
            case FINAL -> Optional.of("The lead is shared, so the leaders ride a final.");
        };
    }

    /** Who has voted for bots, and who has yet to, while a vote is open among several. */
    public static Optional<String> votes(RoomView room) {
        List<String> voted = new ArrayList<>();
        List<String> awaited = new ArrayList<>();
        room.votes()
                .forEach((name, level) -> level.ifPresentOrElse(
                        it -> voted.add(name + " (" + it + ")"), () -> awaited.add(name.toString())));
        if (voted.size() + awaited.size() < 2) {
            return Optional.empty();
        }
        return Stream.of(listed("For bots: ", voted), listed("Yet to vote: ", awaited))
                .flatMap(Optional::stream)
                .reduce((first, second) -> first + "\n" + second);
    }

    private static Optional<String> listed(String title, List<String> names) {
        return names.isEmpty() ? Optional.empty() : Optional.of(title + String.join(", ", names));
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
        // An idle server has no seats, and so cannot count the games.
        return place.games() == 0
                ? "In line"
                : "In line, at most " + Phrases.count(place.games(), "game") + " to sit out";
    }

    /** The riders' places, and how many people are ready for the next game. */
    public static Optional<String> placesAndReadiness(RoomView room) {
        return Stream.of(places(room), readiness(room))
                .flatMap(Optional::stream)
                .reduce((places, ready) -> places + "\n" + ready);
    }

    /** How many of the next game's people are ready, and who the last few are, where that is what it waits for. */
    private static Optional<String> readiness(RoomView room) {
        List<NextRider> people = room.next().riders().stream()
                .filter(next -> next.readiness() != NextRider.Readiness.BOT)
                .toList();
        boolean isFarOff =
                room.phase() != Phase.GAME_OVER && room.next().framesLeft().isEmpty();
        if (people.size() < 2 || isFarOff || room.waitingFor() != Notice.Wait.Reason.NOTHING) {
            return Optional.empty();
        }
        List<String> awaited = people.stream()
                .filter(next -> next.readiness() != NextRider.Readiness.READY)
                .map(next -> next.rider().name().toString())
                .toList();
        int ready = people.size() - awaited.size();
        return Optional.of(ready + " of " + people.size() + " ready"
                + listed("; not yet: ", awaited)
                        .filter(names -> ready > 1 && awaited.size() <= LAST_FEW)
                        .orElse(""));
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
        if (room.isLocked()) {
            facts.add("Locked");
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
