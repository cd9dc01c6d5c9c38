package org.gridarcade.cycles.protocol;

import java.util.Optional;
import org.gridarcade.cycles.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads one feed's lines in order. Unlike {@link Notice#parse}, it joins a {@code RULES} line to the {@code START}
 * after it, so that a game under other rules than the classic ones can be predicted.
 */
public final class NoticeReader {
    private @Nullable RuleSet announced;

    /** The notice that this line completes; empty for {@code RULES}, and for anything that is no known notice. */
    public Optional<Notice> read(String line) {
        Optional<Notice> notice = Notice.parse(line);
        if (notice.isEmpty()) {
            announced = NoticeParser.rules(line).orElse(announced);
            return notice;
        }
        RuleSet rules = announced;
        announced = null;
        return rules != null && notice.get() instanceof Notice.Start start
                ? Optional.of(new Notice.Start(start.timing().withRules(rules), start.riders(), start.cycles()))
                : notice;
    }

    /** Whether {@code RULES} has been read, and the {@code START} that it belongs to has not. */
    public boolean awaitsStart() {
        return announced != null;
    }
}
