package org.gridarcade.cycles.protocol;

import java.util.Optional;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.jspecify.annotations.Nullable;

/**
 * Reads one feed's lines in order. Unlike {@link Notice#parse}, it joins {@code RULES} and {@code TEAMS} to the
 * {@code START} after them.
 */
public final class NoticeReader {
    private @Nullable RuleSet rules;
    private @Nullable Teams teams;

    /** The notice that this line completes; empty for those two, and for anything that is no known notice. */
    public Optional<Notice> read(String line) {
        Optional<Notice> notice = Notice.parse(line);
        if (notice.isEmpty()) {
            rules = NoticeParser.rules(line).orElse(rules);
            teams = NoticeParser.teams(line).orElse(teams);
            return notice;
        }
        if (notice.get() instanceof Notice.Start start) {
            notice = Optional.of(new Notice.Start(
                    rules == null ? start.timing() : start.timing().withRules(rules),
                    start.riders(),
                    start.cycles(),
                    teams != null && teams.ofRiders().size() == start.riders().size() ? teams : Teams.NONE));
        }
        rules = null;
        teams = null;
        return notice;
    }

    /** How many of {@code RULES} and {@code TEAMS} have been read, while the {@code START} after them has not. */
    public int linesAwaitingStart() {
        return (rules == null ? 0 : 1) + (teams == null ? 0 : 1);
    }
}
