package org.gridarcade.launcher.cycles.league;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Optional;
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
    public static String of(Standings standings) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("games", standings.games());
            json.writeNumberField("draws", standings.draws());
            json.writeArrayFieldStart("riders");
            for (Standing rider : standings.riders()) {
                writeStanding(json, rider, standings.rank(rider));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void writeStanding(JsonGenerator json, Standing rider, long rank) throws IOException {
        json.writeStartObject();
        json.writeStringField(
                "name",
                rider.entrant()
                        .givenName()
                        .map(String::valueOf)
                        .orElse(rider.entrant().driver()));
        json.writeNumberField("wins", rider.wins());
        json.writeNumberField("games", rider.games());
        json.writeNumberField("forfeits", rider.count(Fate.FORFEIT));
        json.writeStringField("name_in_games", rider.name().toString());
        json.writeNumberField("rank", rank);
        json.writeNumberField("outlasted", rider.outlasted());
        json.writeNumberField("outlasted_share", rider.outlastedShare());
        writeInterval(json, "outlasted_interval", rider.outlastedInterval());
        writeInterval(json, "win_interval", rider.winInterval());
        json.writeNumberField("refused", rider.refused());
        json.writeObjectFieldStart("fates");
        for (Fate fate : Fate.values()) {
            json.writeNumberField(fate.key(), rider.count(fate));
        }
        json.writeEndObject();
        writeIncident(json, "first_forfeit", rider.firstForfeit());
        writeIncident(json, "first_refusal", rider.firstRefusal());
        json.writeEndObject();
    }

    private static void writeInterval(JsonGenerator json, String key, Interval interval) throws IOException {
        json.writeFieldName(key);
        json.writeArray(new double[] {interval.low(), interval.high()}, 0, 2);
    }

    private static void writeIncident(JsonGenerator json, String key, Optional<Standing.Incident> incident)
            throws IOException {
        if (incident.isEmpty()) {
            json.writeNullField(key);
            return;
        }
        json.writeObjectFieldStart(key);
        json.writeNumberField("game", incident.get().game());
        json.writeStringField("reason", incident.get().reason());
        json.writeEndObject();
    }

    static void writeGame(JsonGenerator json, GameReport game) throws IOException {
        json.writeStartObject();
        json.writeNumberField("game", game.number());
        json.writeNumberField("frames", game.frames());
        json.writeStringField(
                "winner", game.winner().map(rider -> rider.name().toString()).orElse(null));
        json.writeArrayFieldStart("riders");
        for (RiderResult rider : game.riders()) {
            json.writeStartObject();
            json.writeNumberField("seat", rider.seat());
            json.writeStringField("name", rider.name().toString());
            json.writeNumberField("outlasted", rider.outlasted());
            json.writeStringField("fate", rider.fate().key());
            json.writeNumberField("last_frame", rider.lastFrame());
            json.writeNumberField("refused", rider.conduct().refused());
            json.writeStringField(
                    "first_refusal", rider.conduct().firstRefusal().orElse(null));
            json.writeStringField("forfeit", rider.conduct().forfeit().orElse(null));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
