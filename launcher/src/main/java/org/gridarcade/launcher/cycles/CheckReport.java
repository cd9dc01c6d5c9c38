package org.gridarcade.launcher.cycles;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridarcade.cycles.check.Requirement;
import org.gridarcade.cycles.check.Verdict;

/** What a check prints: a line for each requirement, or JSON. */
record CheckReport(Map<Requirement, Verdict> verdicts) {
    boolean hasFailure() {
        return count(Verdict.Unmet.class) > 0;
    }

    String text() {
        List<String> lines = new ArrayList<>();
        verdicts.forEach((requirement, verdict) -> lines.add(line(requirement, verdict)));
        lines.add(count(Verdict.Met.class) + " met, " + count(Verdict.Unmet.class) + " failed, "
                + count(Verdict.NotTried.class) + " not tried.");
        return String.join(System.lineSeparator(), lines);
    }

    private static String line(Requirement requirement, Verdict verdict) {
        if (verdict instanceof Verdict.Unmet failed) {
            return "FAILED     " + requirement.text() + ": sent " + failed.sent() + "; expected " + failed.expected()
                    + "; got " + failed.got();
        }
        if (verdict instanceof Verdict.NotTried notTried) {
            return "not tried  " + requirement.text() + ": " + notTried.reason();
        }
        return "met        " + requirement.text();
    }

    String json() throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("met", count(Verdict.Met.class));
            json.writeNumberField("failed", count(Verdict.Unmet.class));
            json.writeNumberField("notTried", count(Verdict.NotTried.class));
            json.writeArrayFieldStart("requirements");
            for (Map.Entry<Requirement, Verdict> entry : verdicts.entrySet()) {
                json.writeStartObject();
                json.writeStringField("id", entry.getKey().id());
                json.writeStringField("text", entry.getKey().text());
                writeVerdict(json, entry.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void writeVerdict(JsonGenerator json, Verdict verdict) throws IOException {
        if (verdict instanceof Verdict.Unmet failed) {
            json.writeStringField("verdict", "failed");
            json.writeStringField("sent", failed.sent());
            json.writeStringField("expected", failed.expected());
            json.writeStringField("got", failed.got());
        } else if (verdict instanceof Verdict.NotTried notTried) {
            json.writeStringField("verdict", "not-tried");
            json.writeStringField("reason", notTried.reason());
        } else {
            json.writeStringField("verdict", "met");
        }
    }

    private long count(Class<? extends Verdict> kind) {
        return verdicts.values().stream().filter(kind::isInstance).count();
    }
}
