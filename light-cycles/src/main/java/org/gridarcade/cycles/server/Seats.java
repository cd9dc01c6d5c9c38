package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Rider;

/** Who sits in a room's seats, in the order that they came. That order numbers the riders of a game. */
final class Seats {
    private record Seat(Rider rider, Owner owner) {}

    private final List<Seat> taken = new ArrayList<>();

    void take(Rider rider, Owner owner) {
        requireUnique(rider, riders());
        taken.add(new Seat(rider, owner));
    }

    /** Clients without reason codes look for "name" and "colour" in these refusals, so the wording must stay. */
    static void requireUnique(Rider rider, List<Rider> others) {
        for (Rider other : others) {
            if (other.name().equals(rider.name())) {
                throw nameTaken(other.name());
            }
        }
        for (Rider other : others) {
            if (other.colour().equals(rider.colour())) {
                throw new RequestRefusedException(
                        ReasonCode.COLOUR_TAKEN, "that colour is taken by " + other.name() + ": choose another");
            }
        }
    }

    static RequestRefusedException nameTaken(Name name) {
        return new RequestRefusedException(ReasonCode.NAME_TAKEN, "the name " + name + " is taken: choose another");
    }

    /** Plain UDP has no connection whose end would free a seat, so a client that is restarted meets its old one. */
    static RequestRefusedException nameTakenFromSameAddress(Name name) {
        return new RequestRefusedException(
                ReasonCode.NAME_TAKEN,
                "the name " + name + " is taken from your address: choose another, or if the seat is yours, ride on in"
                        + " it or free it with \"kick " + name + "\" at the server's console");
    }

    boolean isHeldBy(Name name, Owner owner) {
        for (Seat seat : taken) {
            if (seat.owner().equals(owner) && seat.rider().name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    void free(Name name) {
        taken.remove(numberOf(name));
    }

    void freeAll() {
        taken.clear();
    }

    int numberOf(Name name) {
        for (int i = 0; i < taken.size(); i++) {
            if (taken.get(i).rider().name().equals(name)) {
                return i;
            }
        }
        throw new RequestRefusedException(ReasonCode.NO_SUCH_RIDER, "nobody called " + name + " is in this game");
    }

    /** The number of a rider whose seat is the sender's. */
    int requireOwnedBy(Name name, Owner sender) {
        int rider = numberOf(name);
        if (!ownerOf(rider).equals(sender)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_YOUR_RIDER,
                    name + " is not your rider: steer from the connection or address that joined");
        }
        return rider;
    }

    boolean hasPersonRiding(Round round) {
        for (int rider = 0; rider < taken.size(); rider++) {
            if (round.isRiding(rider) && !ownerOf(rider).isServerBot()) {
                return true;
            }
        }
        return false;
    }

    Owner ownerOf(int rider) {
        return taken.get(rider).owner();
    }

    List<Name> heldBy(Owner owner) {
        return taken.stream()
                .filter(seat -> seat.owner().equals(owner))
                .map(seat -> seat.rider().name())
                .toList();
    }

    List<Rider> riders() {
        return taken.stream().map(Seat::rider).toList();
    }

    int size() {
        return taken.size();
    }
}
