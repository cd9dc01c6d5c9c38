package org.gridarcade.cycles.tournament;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.ProtocolBot;
import org.gridarcade.cycles.protocol.Name;

/** A rider in a tournament, as the user named it: a level, or {@code exec:COMMAND}. */
public record Entrant(String text) {
    private static final String EXEC = "exec:";

    public Entrant {
        if (text.startsWith(EXEC)
                ? text.substring(EXEC.length()).isBlank()
                : Level.named(text).isEmpty()) {
            throw new IllegalArgumentException("a rider is easy, normal, hard or exec:COMMAND");
        }
    }

    /** Its name in the games, given its place in the list from 0. */
    Name name(int place) {
        return Name.of(Level.named(text).map(Level::toString).orElse("exec") + "-" + (place + 1));
    }

    Contestant enter(Name name, long seed, Timeouts timeouts) {
        return Level.named(text)
                .<Contestant>map(level -> new BuiltInContestant(new ProtocolBot(name, level, seed, 1)))
                .orElseGet(() -> new ProgramContestant(text.substring(EXEC.length()), timeouts));
    }
}
