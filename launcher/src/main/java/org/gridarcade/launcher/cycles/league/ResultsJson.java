package org.gridarcade.launcher.cycles.league;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.gridarcade.cycles.tournament.Entrant;
import org.gridarcade.cycles.tournament.Fate;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.Interval;
import org.gridarcade.cycles.tournament.RiderResult;
import org.gridarcade.cycles.tournament.Standing;
import org.gridarcade.cycles.tournament.Standings;

/** Writes standings and games as JSON. */
public final class ResultsJson {
    private ResultsJson() {}

    /** One line, with the riders in the order entered. */
    public static String of(Standings standings) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("games", standings.games()).put("draws", standings.draws());
        ArrayNode riders = json.putArray("riders");
        standings.riders().forEach(rider -> describe(rider, standings.rank(rider), riders.addObject()));
        return json.toString();
    }

    private static void describe(Standing rider, long rank, ObjectNode json) {
        Entrant entrant = rider.entrant();
        json.put("name", entrant.givenName().map(String::valueOf).orElse(entrant.driver()));
        json.put("wins", rider.wins()).put("games", rider.games()).put("forfeits", rider.count(Fate.FORFEIT));
        json.put("name_in_games", rider.name().toString()).put("rank", rank);
        json.put("outlasted", rider.outlasted()).put("outlasted_share", rider.outlastedShare());
        json.putPOJO("outlasted_interval", bounds(rider.outlastedInterval()));
        json.putPOJO("win_interval", bounds(rider.winInterval()));
        json.put("win_share", rider.winShare()).put("refused", rider.refused()).put("killed", rider.killed());
        ObjectNode fates = json.putObject("fates");
        for (Fate fate : Fate.values()) {
            fates.put(fate.key(), rider.count(fate));
        }
        json.putPOJO("first_forfeit", rider.firstForfeit().orElse(null));
        json.putPOJO("first_refusal", rider.firstRefusal().orElse(null));
    }

    private static List<Double> bounds(Interval interval) {
        return List.of(interval.low(), interval.high());
    }

    static ObjectNode of(GameReport game) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("game", game.number()).put("frames", game.frames());
        json.put("winner", game.winner().map(rider -> rider.name().toString()).orElse(null));
        ArrayNode riders = json.putArray("riders");
        for (RiderResult rider : game.riders()) {
            riders.addObject()
                    .put("seat", rider.seat())
                    .put("name", rider.name().toString())
                    .put("outlasted", rider.outlasted())
                    .put("fate", rider.fate().key())
                    .put("last_frame", rider.lastFrame())
                    .put("refused", rider.conduct().refused())
                    .put("first_refusal", rider.conduct().firstRefusal().orElse(null))
                    .put("forfeit", rider.conduct().forfeit().orElse(null))
                    .put("killed", rider.conduct().killed());
        }
        return json;
    }
}
