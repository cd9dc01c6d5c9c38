package org.gridarcade.launcher.cycles;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridarcade.cycles.check.Requirement;
import org.gridarcade.cycles.check.Verdict;

/** What a check prints: a line for each requirement, or JSON. */
record CheckReport(Map<Requirement, Verdict> verdicts) {
    boolean isPass() {
        return sawGame() && count(Verdict.Unmet.class) == 0;
    }

    /** A game counts as played once a cycle has been steered and one has derezzed. */
    private boolean sawGame() {
        return isMet(Requirement.TURNS) && (isMet(Requirement.WALL_CRASH) || isMet(Requirement.EDGE_CRASH));
    }

    private boolean isMet(Requirement requirement) {
        return verdicts.get(requirement) instanceof Verdict.Met;
    }

    String text() {
        List<String> lines = new ArrayList<>();
        verdicts.forEach((requirement, verdict) -> lines.add(line(requirement, verdict)));
        lines.add(count(Verdict.Met.class) + " met, " + count(Verdict.Unmet.class) + " failed, "
                + count(Verdict.NotTried.class) + " not tried.");
        if (!sawGame() && count(Verdict.Unmet.class) == 0) {
            lines.add("Not a pass: the check did not see a game played.");
        }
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

    String json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("passed", isPass());
        json.put("met", count(Verdict.Met.class));
        json.put("failed", count(Verdict.Unmet.class));
        json.put("notTried", count(Verdict.NotTried.class));
        ArrayNode requirements = json.putArray("requirements");
        verdicts.forEach((requirement, verdict) -> describe(requirement, verdict, requirements.addObject()));
        return json.toString();
    }

    private static void describe(Requirement requirement, Verdict verdict, ObjectNode json) {
        json.put("id", requirement.id()).put("text", requirement.text());
        if (verdict instanceof Verdict.Unmet failed) {
            json.put("verdict", "failed");
            json.put("sent", failed.sent()).put("expected", failed.expected()).put("got", failed.got());
        } else if (verdict instanceof Verdict.NotTried notTried) {
            json.put("verdict", "not-tried").put("reason", notTried.reason());
        } else {
            json.put("verdict", "met");
        }
    }

    private long count(Class<? extends Verdict> kind) {
        return verdicts.values().stream().filter(kind::isInstance).count();
    }
}
