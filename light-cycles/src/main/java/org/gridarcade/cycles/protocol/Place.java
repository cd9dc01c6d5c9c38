package org.gridarcade.cycles.protocol;

import java.util.OptionalInt;
import org.gridarcade.cycles.text.Words;

/**
 * Where a rider stands in the lineup.
 *
 * @param place 0 for a seat promised in the next game, n for the nth in line behind those, and empty while the rider
 *     has a seat in the present game
 * @param games the most games that they must still sit out, besides one that is under way
 */
public record Place(Name name, OptionalInt place, int games) {
    static Place read(Words fields) {
        return new Place(Fields.name(fields), Fields.countIfAny(fields), fields.count("games"));
    }

    /** Whether the rider has a seat in the present game, derezzed or not. Their place is settled when it ends. */
    public boolean isInPresentGame() {
        return place.isEmpty();
    }

    public boolean isInNextGame() {
        return place.equals(OptionalInt.of(0));
    }

    String text() {
        return name + "," + Fields.write(place) + "," + games;
    }
}
