package org.gridarcade.cycles.swing.flow;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;

/** Puts the riders at this keyboard in one room's lineup, and knows why any of them is not there. */
final class Seating {
    private final Client client;
    private final List<LocalRider> riders;
    private final boolean runsServer;
    private final Set<Name> unanswered = new HashSet<>();
    private final Map<Name, String> obstacles = new LinkedHashMap<>();
    private Optional<FormError> refusal = Optional.empty();

    /** @param runsServer whether this window does, so that it cannot go back to the form for another name or colour */
    Seating(Client client, List<LocalRider> riders, boolean runsServer) {
        this.client = client;
        this.riders = List.copyOf(riders);
        this.runsServer = runsServer;
    }

    List<LocalRider> riders() {
        return riders;
    }

    /** Those who chose a colour ask first, so that it is not given to a neighbour who will take any. */
    void ride() {
        obstacles.clear();
        riders.stream()
                .sorted(Comparator.comparing(rider -> rider.colour().isEmpty()))
                .forEach(rider -> ask(rider, runsServer));
    }

    /** Those at the keyboard who have lost their place while others keep theirs. */
    List<LocalRider> leftBehind() {
        List<LocalRider> unplaced =
                riders.stream().filter(rider -> !hasPlace(rider.name())).toList();
        return unplaced.size() < riders.size() && unanswered.isEmpty() ? unplaced : List.of();
    }

    /** Puts those who were left behind at the back of the lineup. A refusal costs the others nothing. */
    void rejoin() {
        obstacles.clear();
        leftBehind().forEach(rider -> ask(rider, true));
    }

    /** @param staysInRoom whether to take another colour or watch, rather than go back to the form */
    private void ask(LocalRider rider, boolean staysInRoom) {
        unanswered.add(rider.name());
        client.send(new Request.Ride(rider.name(), rider.colour()), reply -> {
            unanswered.remove(rider.name());
            if (reply instanceof Reply.Failed failed && refusal.isEmpty()) {
                onRefused(rider, failed, staysInRoom);
            }
        });
    }

    private void onRefused(LocalRider rider, Reply.Failed failed, boolean staysInRoom) {
        refusal = staysInRoom ? Optional.empty() : FormError.ofRider(riders.indexOf(rider), failed);
        if (refusal.isPresent()) {
            client.send(Request.Simple.LEAVE, reply -> {});
        } else if (failed.code() == ReasonCode.COLOUR_TAKEN && rider.colour().isPresent()) {
            ask(new LocalRider(rider.name(), Optional.empty()), true);
        } else if (failed.code() == ReasonCode.NAME_TAKEN) {
            obstacles.put(rider.name(), rider.name() + " cannot ride here while someone else has that name.");
        } else {
            obstacles.put(rider.name(), Phrases.sentence(failed.reason()));
        }
    }

    void onNotice(Notice notice) {
        if (notice instanceof Notice.Dropped dropped) {
            onDropped(dropped);
        } else if (notice instanceof Notice.Places) {
            obstacles.keySet().removeIf(this::hasPlace);
            unanswered.removeIf(this::hasPlace);
        } else if (notice instanceof Notice.Start start
                && start.riders().stream().map(Rider::name).anyMatch(this::hasPlace)) {
            // Whoever rides needs the space for messages about the game.
            obstacles.clear();
        }
    }

    private void onDropped(Notice.Dropped dropped) {
        String who = riders.size() == 1 ? "You" : dropped.name().toString();
        String why = switch (dropped.reason()) {
            case IDLE -> who + " did not steer for two games, and left the line.";
            case AWAY -> who + " left the line: the connection was lost.";
            case KICKED -> "The host has removed you from the room. You can return if they let you back.";
        };
        obstacles.put(dropped.name(), why);
        if (dropped.reason() == Notice.Dropped.Reason.KICKED && !runsServer) {
            refusal = Optional.of(FormError.of(FormError.Field.SERVER, why));
        }
    }

    private boolean hasPlace(Name name) {
        return client.room().placeOf(name).isPresent();
    }

    boolean isAwaitingReply() {
        return !unanswered.isEmpty();
    }

    /** Why riders have no place, if that is known. */
    Optional<String> obstacle() {
        return obstacles.values().stream().distinct().reduce((first, second) -> first + " " + second);
    }

    /** What sends the player back to the start screen: a kick, or a refused name or colour. */
    Optional<FormError> refusal() {
        return refusal;
    }
}
